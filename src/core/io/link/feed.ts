import { withoutNotes } from '../../model/level/editorOnly';
import { levelFormat } from '../../model/level/level';
import { writeDocument } from '../../records/writeDocument';
import { changedIds } from '../../scene/level/scene';
import { loadSolids } from '../../scene/solids/solids';
import type { Checksum } from '../baked/crc32';
import { HASH_BYTES } from '../baked/layout';
import { levelSections } from '../baked/levelSections';
import { jsons, numbers, section, texts, type Section } from '../baked/section';
import { withCollision } from '../baked/withCollision';
import { writeBaked } from '../baked/writeBaked';
import type { AssetContext } from '../bakedAssets/withAssets';
import { presets, type Axes } from '../exporting/axes';
import { loadScripts } from '../project/loadScripts';
import { changeSections, playChangeSection } from './changeSections';
import { DoodadCells } from './doodadCells';
import { SentMeshes, usedPart } from './linkedAssets';
import { LINK_VERSION, type LinkOptions } from './protocol';
import {
  versionOf,
  withParentIds,
  type LinkedLevel,
  type Numbering,
  type Version,
} from './versions';

export interface FeedContext extends AssetContext {
  readonly checksum?: Checksum;
}

/**
 * Makes one game's messages. Each is the difference from what that game was sent last, so a game
 * that has fallen behind catches up with one message.
 */
export class LinkFeed {
  readonly axes: Axes;
  private sent?: { readonly last: Version; readonly numbering: Numbering };

  constructor(
    private readonly options: LinkOptions,
    private readonly context: FeedContext,
  ) {
    this.axes = presets[options.preset];
  }

  /** A baked file, or `undefined` if the game has this version. Await one before asking for the next. */
  async next(linked: LinkedLevel): Promise<Uint8Array | undefined> {
    const { sent, axes } = this;
    if (sent?.last.scene === linked.scene) return undefined;
    const now = versionOf(linked);
    const step = sent && { ...sent.numbering, last: sent.last, now, axes, keep: this.options.keep };
    const change = step && (await changeSections(step));
    if (change && this.options.play) change.push(playChangeSection(step));
    const { sections, numbering } = change ? { ...sent, sections: change } : await this.whole(now);
    const link = section('link', '', {
      version: numbers('u32', [LINK_VERSION]),
      whole: numbers('u8', [change ? 0 : 1]),
      level: texts([linked.file]),
    });
    const hash = new Uint8Array(HASH_BYTES);
    const bytes = writeBaked(
      { axes, levelHash: hash, dependencyHash: hash, sections: [link, ...sections] },
      this.context.checksum,
    );
    this.sent = { last: now, numbering };
    return bytes;
  }

  private async whole({
    file,
    files,
    scene,
  }: Version): Promise<{ sections: Section[]; numbering: Numbering }> {
    const { axes, context, options } = this;
    const stored = withoutNotes(scene.expansion.stored);
    const scripts = await loadScripts(files, scene.catalog, ({ message }) => context.warn(message));
    await loadSolids(scene);
    const { catalog, uses } = usedPart(stored, scene.catalog, scripts);
    const unsaved = { bytes: new Uint8Array(), dependencies: new Map(), warnings: [] };
    const used = { ...unsaved, file, files, scene: { ...scene, catalog }, catalog, scripts, uses };
    const { collisionModels, assetSections } = options.assets
      ? await (await import('../bakedAssets/withAssets')).withAssets(used, axes, context)
      : await withCollision(used, context);
    const cells = new DoodadCells();
    const baked = levelSections({ ...used, scene, collisionModels }, axes).filter(
      ({ kind }) => kind !== 'doodads' && kind !== 'play',
    );
    const sections = [
      ...withParentIds(baked, scene.entities),
      ...cells.sections(scene, changedIds(undefined, scene.doodads), axes),
      ...(assetSections ?? []),
    ];
    if (options.play) {
      const level = texts([writeDocument(levelFormat, stored)]);
      sections.push(
        section('play', '', { level, catalog: jsons([{ ...scene.catalog, problems: [] }]) }),
      );
    }
    const meshes = assetSections && new SentMeshes(scene, assetSections);
    return { sections, numbering: { cells, collisionModels: collisionModels!, meshes } };
  }
}
