import type { TSchema } from '@sinclair/typebox';
import type { Transform, Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import type { DefinitionRef } from '../../model/catalog/definition';
import type { Level } from '../../model/level/level';
import type { RecordRef } from '../../records/change';
import type { Location } from '../../records/problem';
import type { FoundReference } from '../../records/references';
import type { Scene } from '../../scene/level/scene';
import type { Thing } from './things';

/** What a kind needs to know to add the things of one level to another. */
export interface Insert {
  readonly source: Level;
  readonly offset: Vec3;
  /** They were cut, so they are the same things again and not copies. */
  readonly isMove: boolean;
  /** What one of the source's records is called once it is inserted. */
  idFor(table: string, id: string): string;
  /** The record with its references led to what is inserted with it, or cleared if they lead nowhere. */
  relinked<T>(table: string, id: string, record: T): T;
}

/** A level with something added, and the things to select in it. */
export interface Insertion {
  readonly level: Level;
  readonly things: readonly Thing[];
}

/** For a kind whose things go along with another thing, which may be of any kind. */
export interface Hierarchy {
  parentOf(level: Level, id: string): Thing | undefined;
  childrenOf(level: Level, parent: Thing): Thing[];
  /** Gives each another parent, or none, without moving it. */
  reparent(level: Level, parents: ReadonlyMap<string, Thing | undefined>): Level;
}

/** Something that has variables: a component, or a graph node. */
export interface FieldHolder {
  readonly schema: TSchema | undefined;
  readonly written: unknown;
  readonly color?: string;
  /** In world space. */
  readonly frame: Transform;
  update(level: Level, key: string, update: (old: unknown) => unknown): Level;
}

/**
 * One kind of selectable thing. Selection, gizmos, the clipboard and framing know no more of it.
 * A new kind is one file that implements this, listed in `things.ts`, and a `ThingView` to show it.
 */
export interface ThingKind {
  /** The first part of its things' names. */
  readonly table: string;
  /** With its article, as in "Pick an entity". */
  readonly noun: string;
  readonly plural: string;
  /** They come by the thousand, so a broad selection takes them only if it finds nothing else. */
  readonly numerous?: boolean;
  /** Drop to Ground ignores other entities, and puts it on the surface that `footing` gives. */
  readonly dropsToFooting?: boolean;
  /** Mirror can flip it by a negative scale. Others are only moved and turned. */
  readonly takesNegativeScale?: boolean;
  readonly hierarchy?: Hierarchy;

  /** Those at a position in the world that `includes` accepts, in a stable order. */
  find(level: Level, includes: (position: Vec3) => boolean): Thing[];
  exists(level: Level, id: string): boolean;
  name(level: Level, id: string): string;
  /** The same text for all that Select Same Type takes together. */
  typeOf(level: Level, id: string, catalog: Catalog): string;
  /** The Object or doodad that it is an instance of. */
  definition?(level: Level, id: string): DefinitionRef | undefined;
  /** What it names, other than through its parent or its graph's links. */
  references?(level: Level, id: string, catalog: Catalog): FoundReference[];
  /** What a double click selects. */
  whole?(level: Level, id: string): Thing[];
  fieldHolders?(scene: Scene, id: string): FieldHolder[];

  /** For one that no record stores: the prefab instance or graph node that it comes from. */
  sourceOf?(id: string): RecordRef | undefined;
  /** The editor layer of one that is stored, unless that layer is missing. */
  layerOf(level: Level, id: string): string | undefined;
  /** Moves some that are stored to an editor layer, or out of theirs. */
  moveToLayer(level: Level, ids: readonly string[], layer: string | undefined): Level;

  /** Where it is written in the file. */
  locate(level: Level, id: string): Location;
  /** The thing of this kind that is written at a place in the file. */
  at(level: Level, location: Location): Thing | undefined;

  transform(level: Level, id: string): Transform;
  /** The surface that its height is stored above. `undefined` if it floats freely. */
  footing(level: Level, id: string): ((level: Level, x: number, z: number) => number) | undefined;
  /** Gives each its transform in world space. */
  move(level: Level, transforms: ReadonlyMap<string, Transform>): Level;
  /** For things whose id depends on where they stand. */
  idAfterMove?(level: Level, id: string, world: Transform): string;
  /** Also mends whatever referred to them. */
  remove(level: Level, ids: readonly string[], catalog: Catalog): Level;

  /** Adds some of a level's things to `excerpt`, as they are. */
  extract(level: Level, ids: readonly string[], excerpt: Level): Level;
  /** Adds all of this kind that the source holds. */
  insert(level: Level, insert: Insert): Insertion;
  /** Whether a record from the clipboard can be used, beyond fitting its schema. */
  isUsable?(record: unknown): boolean;
}
