// The public face of `hillfort/edit`. It imports nothing, so its declarations stand alone.

/** Metres, degrees or factors. Y is up. */
export type Vector = readonly [x: number, y: number, z: number];

/** Fields by name, as the level's file has them. */
export type Fields = Readonly<Record<string, unknown>>;

/** Each is stored to four decimals, as the editor stores them. */
export interface Placement {
  readonly position?: Vector;
  /** Euler angles in degrees, in YXZ order. */
  readonly rotation?: Vector;
  readonly scale?: Vector;
}

/** A component's type and variables. Over one that exists, it lists only what differs. */
export interface Component extends Placement, Fields {
  readonly type?: string;
}

/** What an instance may change about an entity of its prefab. */
export interface Override extends Placement {
  readonly name?: string;
  /** The Object whose components it inherits. */
  readonly object?: string;
  /** The id of the entity that its placement is relative to. */
  readonly parent?: string;
  /** With `ground`, the y of an entity without a parent is its height above the ground. */
  readonly anchor?: 'ground' | 'world';
  readonly tags?: readonly string[];
  /** By id. `null` removes one. */
  readonly components?: Readonly<Record<string, Component | null>>;
}

/** An entity as it is stored, without defaults and without what it inherits. */
export interface Entity extends Override {
  /** The id of the layer with which it is hidden and locked in the editor. */
  readonly editorLayer?: string;
  /** Makes it an instance of this prefab. */
  readonly prefab?: string;
  /** By path in the prefab. `null` removes that entity with its children. */
  readonly overrides?: Readonly<Record<string, Override | null>>;
}

/** An entity matches if it has all that is given. */
export interface EntityQuery {
  readonly name?: string;
  readonly object?: string;
  readonly prefab?: string;
  readonly parent?: string;
  readonly tag?: string;
  /** A type of component, of its own or inherited. */
  readonly component?: string;
}

/** One piece of decoration. It has no id. */
export interface Doodad {
  /** The name of its folder in `Doodads`. */
  readonly kind: string;
  /** With y as the height above the ground. */
  readonly position: Vector;
  readonly rotation: Vector;
  readonly scale: number;
}

/** A doodad to add. */
export type NewDoodad = Pick<Doodad, 'kind' | 'position'> & Partial<Doodad>;

/** The doodads that the level stores, and not those that prefabs or scatter rules bring. */
export interface Doodads {
  /** Many at once is faster than one by one. */
  add(doodads: NewDoodad | readonly NewDoodad[]): void;
  /** All of them, or those that pass the test. */
  find(test?: (doodad: Doodad) => boolean): Doodad[];
  /** Changes each for which `change` returns some fields, and says how many those were. */
  update(change: (doodad: Doodad) => Partial<Doodad> | undefined): number;
  /** Removes those that pass the test, and says how many those were. */
  remove(test: (doodad: Doodad) => boolean): number;
}

/** A node of a graph, with the properties of its kind. Its y is the height above the ground. */
export interface GraphNode extends Placement, Fields {
  readonly kind?: string;
  /** The ids of the nodes that it links to. */
  readonly next?: readonly string[];
}

/** Patrols, walls, roads and the like. A graph is a set of linked nodes, and has no id of its own. */
export interface Graphs {
  /**
   * Adds a node at each point, linked to the next, and returns their ids. `link` closes a loop. The
   * ids are random, or with a `prefix` such as `road`, they are `road-1`, `road-2` and so on.
   */
  add(kind: string, points: readonly Vector[], properties?: Fields, prefix?: string): string[];
  /** A node as it is stored. */
  get(id: string): GraphNode | undefined;
  /** The node ids of every graph that the level stores, or of those of one kind. */
  find(kind?: string): string[][];
  /** Sets a node's fields. A graph-wide one, such as a wall's height, changes on all its nodes. */
  update(id: string, changes: Placement & Fields): void;
  /** The nodes must be of one kind. The joined graph has the graph-wide properties of `from`. */
  link(from: string, to: string): void;
  unlink(from: string, to: string): void;
  /** Removes nodes and their links. What referred to one is led to the nearest that stays. */
  remove(ids: string | readonly string[]): void;
}

/** Records by id, as the level's file has them. */
export interface Table {
  ids(): string[];
  get(id: string): Fields | undefined;
  /** Adds a record, or replaces it whole. */
  set(id: string, fields: Fields): void;
  remove(id: string): void;
}

/** A block of terrain samples: `width` columns along +X and `depth` rows along +Z. */
export interface Region {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly depth: number;
}

/** Values go row by row, for a region or else for the whole terrain. */
export interface Terrain {
  /** The samples along +X. */
  readonly width: number;
  /** The samples along +Z. */
  readonly depth: number;
  /** The x and z of the first sample. */
  readonly origin: readonly [x: number, z: number];
  /** The metres between samples. */
  readonly spacing: number;
  /** The ids of the masks. A mask or layer may also be named by its name. */
  readonly masks: readonly string[];
  /** The ids of the texture layers, from the bottom up. */
  readonly layers: readonly string[];
  /** The base heights in metres, without roads and rivers. */
  readHeights(region?: Region): Float64Array;
  /** Each is rounded to the terrain's height step. */
  writeHeights(heights: ArrayLike<number>, region?: Region): void;
  /** Weights from 0 to 255. */
  readMask(mask: string, region?: Region): Uint8Array;
  /** Adds the mask if there is none of that name. */
  writeMask(mask: string, weights: ArrayLike<number>, region?: Region): void;
  /** Weights from 0 to 255. */
  readLayer(layer: string, region?: Region): Uint8Array;
  /** Adds the layer, on top, if there is none of that name. */
  writeLayer(layer: string, weights: ArrayLike<number>, region?: Region): void;
}

/** Something that `hillfort check` would report. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  /** The id of the rule. */
  readonly code: string;
  readonly message: string;
  readonly file: string;
  /** Counted from 1, in the file as it would be saved. */
  readonly line: number;
  readonly column: number;
}

/**
 * A level in memory. Nothing reaches its file before `save`. A wrong value throws an `InputError`
 * that names its path, and changes nothing. What is read from it is a copy.
 */
export interface EditableLevel {
  readonly file: string;
  readonly doodads: Doodads;
  /** Weighted sets of doodads, which scatter rules and the `scatter` filter plant. */
  readonly doodadGroups: Table;
  readonly scatterRules: Table;
  /** The colour, image and rule of each texture layer. What is painted of it is in `terrain`. */
  readonly layers: Table;
  /** The name and colour of each mask. Its area is in `terrain`. */
  readonly masks: Table;
  readonly graphs: Graphs;
  /** Absent until the level has one. */
  readonly terrain: Terrain | undefined;
  /** With defaults filled in. */
  readonly settings: Fields;
  /** Light, fog and sky, with defaults filled in. */
  readonly environment: Fields;

  /** Adds an entity or a prefab instance, and returns its id, which is random unless it is given. */
  add(entity: Entity, id?: string): string;
  /** An entity by its id or, inside a prefab instance, by its path: `inn/door`. */
  get(id: string): Entity | undefined;
  /** The sorted ids of the entities that match, those inside prefab instances too. */
  find(query?: EntityQuery | ((entity: Entity, id: string) => boolean)): string[];
  /** An entity's components as the game gets them: its Object's too, with defaults filled in. */
  componentsOf(id: string): Readonly<Record<string, Component>>;
  /** Where an entity stands, with its parents and the ground taken into account. */
  worldPosition(id: string): Vector;
  /**
   * Sets an entity's fields. Components and overrides merge by id and field by field, and
   * `undefined` resets a field. A change inside a prefab instance becomes an override.
   */
  update(id: string, changes: Entity): void;
  /** Removes entities with their children, and clears the references to them. */
  remove(ids: string | readonly string[]): void;

  updateSettings(changes: Fields): void;
  updateEnvironment(changes: Fields): void;
  /** Lays a flat terrain around the origin of a level that has none. */
  addTerrain(size?: { width?: number; depth?: number; spacing?: number }): Terrain;
  /** With roads and rivers. Beyond the terrain it is that of the nearest edge, and without one 0. */
  groundHeight(x: number, z: number): number;
  /** Runs a filter. Its parameters and constraint are the flags of `hillfort filter`, in camel case. */
  filter(id: string, parameters?: Fields): Promise<void>;

  /** What `hillfort check` would say of the level if it were saved now. */
  check(): Promise<Problem[]>;
  /**
   * Rewrites the records that changed, and keeps the rest of the text. What another program has
   * saved meanwhile is kept too; if it changed one of the same records, this throws.
   */
  save(): Promise<void>;
}

/** For `openLevel`. */
export interface OpenOptions {
  /** Runs the project's plug-ins, for their filters and rules. So does `HILLFORT_TRUST=1`. */
  readonly trust?: boolean;
}

/** For `createLevel`. The first three are the flags of `hillfort new`. */
export interface CreateOptions extends OpenOptions {
  /** `flat`, unless another is given: `island`, `town`, or `empty` for no terrain. */
  readonly template?: string;
  /** The samples along each side of the terrain. */
  readonly size?: number;
  readonly seed?: number;
  /** Lets `save` replace a file of that name, as a script that is run again needs. */
  readonly overwrite?: boolean;
}
