import type { Files } from '../../base/files';
import { gridOf } from '../../model/heightfield/grid';
import { levelFormat, type Level } from '../../model/level/level';
import { diffDocs } from '../../records/change';
import { Table } from '../../records/table';
import { encodeChange } from '../../records/wire';
import { writeDocument } from '../../records/writeDocument';
import { collidingLooks } from '../../scene/collision/colliderShapes';
import { lookKey, type CollisionModels } from '../../scene/collision/collisionModels';
import { cellsWithin } from '../../scene/doodads/sceneCell';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import { changedHoles, holesOf, type Holes } from '../../scene/holes/holes';
import { changedIds, type Scene } from '../../scene/level/scene';
import { loadBooleans } from '../../scene/solids/booleans';
import type { SceneSolid } from '../../scene/solids/sceneSolid';
import { loadSolids, solidsOf } from '../../scene/solids/solids';
import { meshColliderSection } from '../baked/collisionSections';
import type { Checksum } from '../baked/crc32';
import { entitySections } from '../baked/entitySections';
import { graphSections } from '../baked/graphSections';
import { HASH_BYTES } from '../baked/layout';
import { levelSections, settingsSections } from '../baked/levelSections';
import { jsons, numbers, section, texts, type Section } from '../baked/section';
import { withCollision } from '../baked/withCollision';
import { writeBaked } from '../baked/writeBaked';
import { presets, type Axes } from '../exporting/axes';
import { usesOf } from '../exporting/uses';
import type { CollisionContext } from '../models/loadCollision';
import { loadScripts } from '../project/loadScripts';
import { DoodadCells } from './doodadCells';
import { LINK_VERSION, type LinkOptions } from './protocol';
import { terrainPatch } from './terrainPatch';

/** The level that a link shows. */
export interface LinkedLevel {
  /** From the project's root. */
  readonly file: string;
  /** The project's, by paths from its root. */
  readonly files: Files;
  readonly scene: Scene;
}

export interface FeedContext extends Omit<CollisionContext, 'files'> {
  readonly checksum?: Checksum;
}

/** What a game has been sent. */
interface Sent extends LinkedLevel {
  readonly level: Level;
  readonly holes: Holes;
  readonly solids: Table<readonly SceneSolid[]>;
}

/** What the changes that follow a whole level refer to by number. */
interface Numbering {
  readonly cells: DoodadCells;
  readonly collisionModels: CollisionModels;
}

const sentOf = (linked: LinkedLevel): Sent => ({
  ...linked,
  level: linked.scene.level,
  holes: holesOf(linked.scene),
  solids: solidsOf(linked.scene),
});

/** Whether the difference is of a kind that a change can carry. */
const canPatch = (before: Sent, after: Sent): boolean =>
  before.file === after.file &&
  before.scene.catalog === after.scene.catalog &&
  gridOf(before.level) === gridOf(after.level) &&
  before.level.layers === after.level.layers &&
  before.level.masks === after.level.masks;

/** A parent that did not change has no row in a change, so it is named as well. */
function withParentIds(sections: readonly Section[], entities: Table<SceneEntity>): Section[] {
  const parentId = texts(entities.sorted().map(([, { parent }]) => parent ?? ''));
  return sections.map((each) =>
    each.kind === 'entities'
      ? { ...each, columns: new Map([...each.columns, ['parentId', parentId]]) }
      : each,
  );
}

/**
 * Makes one game's messages. Each is the difference from what that game was sent last, so a game
 * that has fallen behind catches up with one message.
 */
export class LinkFeed {
  readonly axes: Axes;
  private sent?: Sent & Numbering;

  constructor(
    private readonly options: LinkOptions,
    private readonly context: FeedContext,
  ) {
    this.axes = presets[options.preset];
  }

  /** A baked file, or `undefined` if the game has this version. Await one before asking for the next. */
  async next(linked: LinkedLevel): Promise<Uint8Array | undefined> {
    const last = this.sent;
    if (last?.scene === linked.scene) return undefined;
    const now = sentOf(linked);
    const change = last && canPatch(last, now) ? await this.change(last, now) : undefined;
    const { sections, ...numbering } = change ?? (await this.whole(now));
    const link = section('link', '', {
      version: numbers('u32', [LINK_VERSION]),
      whole: numbers('u8', [change ? 0 : 1]),
      level: texts([linked.file]),
    });
    const [axes, hash] = [this.axes, new Uint8Array(HASH_BYTES)];
    const bytes = writeBaked(
      { axes, levelHash: hash, dependencyHash: hash, sections: [link, ...sections] },
      this.context.checksum,
    );
    this.sent = { ...now, ...numbering };
    return bytes;
  }

  private async whole({ file, files, scene }: Sent): Promise<Numbering & { sections: Section[] }> {
    const { axes, context } = this;
    const { catalog } = scene;
    const { stored } = scene.expansion;
    const scripts = await loadScripts(files, catalog, ({ message }) => context.warn(message));
    await loadSolids(scene);
    const uses = usesOf(stored, catalog, scripts.values());
    const unsaved = { bytes: new Uint8Array(), dependencies: new Map(), warnings: [] };
    const sources = await withCollision(
      { ...unsaved, file, files, scene, catalog, scripts, uses },
      context,
    );
    const cells = new DoodadCells();
    const baked = levelSections(sources, axes).filter(
      ({ kind }) => kind !== 'doodads' && kind !== 'play',
    );
    const sections = [
      ...withParentIds(baked, scene.entities),
      ...cells.sections(scene, changedIds(undefined, scene.doodads), axes),
    ];
    if (this.options.play) {
      const level = texts([writeDocument(levelFormat, stored)]);
      sections.push(section('play', '', { level, catalog: jsons([{ ...catalog, problems: [] }]) }));
    }
    return { sections, cells, collisionModels: sources.collisionModels! };
  }

  /** `undefined` if it would need a mesh that the game does not have. */
  private async change(
    last: Sent & Numbering,
    now: Sent,
  ): Promise<(Numbering & { sections: Section[] }) | undefined> {
    const [{ axes }, { scene, level }, { cells, collisionModels }] = [this, now, last];
    const ids = [
      ...new Set([
        ...changedIds(last.scene.entities, scene.entities),
        ...changedIds(last.solids, now.solids),
      ]),
    ];
    const entities = Table.of<SceneEntity>().with(ids.map((id) => [id, scene.entities.get(id)]));
    const changed = { ...scene, entities };
    if (collidingLooks(changed, false).some((look) => !collisionModels.has(lookKey(look))))
      return undefined;
    if (ids.some((id) => now.solids.get(id)?.some(({ isCut }) => isCut))) await loadBooleans();

    const sections: Section[] = [];
    const removed = ids.filter((id) => !entities.has(id));
    if (removed.length > 0) sections.push(section('removed', '', { id: texts(removed) }));
    if (entities.size > 0) {
      sections.push(...withParentIds(entitySections(scene, axes, entities), entities));
      if (collisionModels.size > 0)
        sections.push(meshColliderSection(changed, collisionModels, axes));
    }
    const cellIds = new Set([
      ...changedIds(last.scene.doodads, scene.doodads),
      ...cellsWithin(scene.doodads, changedHoles(last.holes, now.holes)),
    ]);
    if (cellIds.size > 0) sections.push(...cells.sections(scene, [...cellIds], axes));
    sections.push(...terrainPatch(last, now, axes));
    const [was, is] = [last.scene.graphs, scene.graphs];
    if (was !== is && (was.length !== is.length || was.some((graph, at) => graph !== is[at])))
      sections.push(...graphSections(scene, axes));
    if (last.level.root !== level.root) sections.push(...settingsSections(level, axes));
    if (this.options.play) {
      const { edits } = diffDocs('', last.scene.expansion.stored, scene.expansion.stored);
      const change = {
        label: '',
        edits: edits.map(({ table, id, after }) => ({ table, id, after })),
      };
      sections.push(section('play', '', { change: texts([encodeChange(change)]) }));
    }
    return { sections, cells, collisionModels };
  }
}
