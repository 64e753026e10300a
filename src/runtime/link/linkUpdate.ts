import { InputError } from '../../core/base';
import { damaged, numbersIn, rowsOf, type Baked } from '../../core/io/baked';
import type { Instances } from '../../core/io/exporting';
import { LINK_VERSION } from '../../core/io/link';
import { LoadedLevel } from '../loadedLevel';
import type { LoadedEntity, Playable } from '../loadedTypes';

/** A rectangle of samples, row by row. */
export interface TerrainPatch {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly depth: number;
  readonly heights: Float32Array;
  /** NaN where it is dry. */
  readonly water: Float32Array;
  readonly holes: Uint8Array;
  /** The weights of each, by its id. */
  readonly layers: ReadonlyMap<string, Uint8Array>;
  readonly masks: ReadonlyMap<string, Uint8Array>;
  readonly coverDensities: ReadonlyMap<string, Uint8Array>;
}

/** One message from the editor: a whole level, or what has changed since the last. */
export interface LinkUpdate {
  /** The level's path, from the project's root. */
  readonly file: string;
  /** Whether it replaces all that the game has. The first of each connection does. */
  readonly isWhole: boolean;
  /** The whole level, or else only what has changed. A change has `graphs` if it has a `walls` section. */
  readonly level: LoadedLevel;
  /** Those to add or replace. */
  readonly entities: readonly LoadedEntity[];
  /** The ids of the entities that are gone. */
  readonly removed: readonly string[];
  /** Remove the doodads in these cells, and then add `doodads`. */
  readonly cells: Uint32Array;
  /** By kind, each with the number of its cell. */
  readonly doodads: ReadonlyMap<string, Instances & { readonly cells: Uint32Array }>;
  readonly patch?: TerrainPatch;
  /** The level as it now is, for Hillfort's own game and `hillfort/three`. */
  readonly playable: Playable;
}

function patchIn(level: LoadedLevel): TerrainPatch | undefined {
  const [region] = rowsOf<TerrainPatch>(level.section('patch'));
  if (!region) return undefined;
  const samples = region.width * region.depth;
  const weights = (kind: string): Map<string, Uint8Array> =>
    new Map(
      level.sectionsOf(kind).map((each) => [each.name, numbersIn(each, 'weight', 'u8', samples)]),
    );
  return {
    ...region,
    heights: numbersIn(level.section('ground'), 'height', 'f32', samples),
    water: numbersIn(level.section('water'), 'height', 'f32', samples),
    holes: numbersIn(level.section('holes'), 'open', 'u8', samples),
    layers: weights('layer'),
    masks: weights('mask'),
    coverDensities: weights('coverDensity'),
  };
}

function cellsIn(level: LoadedLevel, kind: string, name?: string): Uint32Array {
  const section = level.section(kind, name);
  return section ? numbersIn(section, 'cell', 'u32', section.rows) : new Uint32Array();
}

/** Kept, since even a repeated `import` takes longer than reading a move. */
let editing: Promise<typeof import('./editedPlayable')> | undefined;

async function readUpdate(baked: Baked, last?: Playable): Promise<LinkUpdate> {
  const level = new LoadedLevel(baked, 'baked');
  const [link] = rowsOf<{ version: number; whole: boolean; level: string }>(level.section('link'));
  if (link?.version !== LINK_VERSION)
    throw new InputError(`The editor does not speak version ${LINK_VERSION} of the live link.`);
  const [play] = rowsOf<{ change: string }>(link.whole ? undefined : level.section('play'));
  if (!link.whole && !(play && last))
    throw damaged('a change came without the level that it is of');
  const { editedPlayable } = await (editing ??= import('./editedPlayable'));
  return {
    file: link.level,
    isWhole: link.whole,
    level,
    get entities() {
      return level.entities;
    },
    removed: rowsOf<{ id: string }>(level.section('removed')).map(({ id }) => id),
    cells: cellsIn(level, 'cells'),
    doodads: new Map(
      [...level.doodads].map(([kind, placed]) => [
        kind,
        { ...placed, cells: cellsIn(level, 'doodads', kind) },
      ]),
    ),
    patch: patchIn(level),
    playable: link.whole ? await level.playable() : editedPlayable(last!, play.change),
  };
}

/** Reads the messages of one connection, in order. */
export class UpdateReader {
  private whole?: LinkUpdate;
  private playable?: Playable;
  /** By entity. The whole level's are decoded only once a change needs them. */
  private components?: Map<string, LoadedEntity['components']>;

  async read(baked: Baked): Promise<LinkUpdate> {
    const update = await readUpdate(baked, this.playable);
    this.playable = update.playable;
    if (update.isWhole) [this.whole, this.components] = [update, undefined];
    else if (update.entities.length + update.removed.length > 0) this.addKeptComponents(update);
    return update;
  }

  private addKeptComponents({ level, entities, removed }: LinkUpdate): void {
    const known = (this.components ??= new Map(
      this.whole!.entities.map(({ id, components }) => [id, components]),
    ));
    const kept = level.section('entities')?.columns.get('kept')?.values;
    for (const id of removed) known.delete(id);
    entities.forEach((entity, row) => {
      if (!kept?.[row]) return void known.set(entity.id, entity.components);
      if (!known.has(entity.id)) throw damaged('a change keeps components that were never sent');
      Object.assign(entity, { components: known.get(entity.id) });
    });
  }
}
