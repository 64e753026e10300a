import type { Catalog, Components, DefinitionKind, Part } from '../core/model/catalog';
import type { ScriptFunction } from '../core/model/config';
import type { Level } from '../core/model/level';
import type { Transform, Vec3 } from '../core/base';
import type { NodeRecord, Script, ScriptVariable, Wire } from '../core/model/nodes';
import type { Mask, TextureLayer } from '../core/model/terrain';
import type { CollisionModels } from '../core/scene/collision';

type Weighted<T> = Required<T> & {
  readonly id: string;
  /** From 0 to 255, one for each sample. */
  readonly weights: Uint8Array;
};

/** Sample `row * width + column` lies at `origin + column * columnStep + row * rowStep`. */
export interface LoadedTerrain {
  readonly width: number;
  readonly depth: number;
  readonly origin: Vec3;
  readonly columnStep: Vec3;
  readonly rowStep: Vec3;
  /** The ground, with roads and rivers. */
  readonly heights: Float32Array;
  /** The water's surface, with NaN where it is dry. Absent if all of it is. */
  readonly water?: Float32Array;
  /** 1 where the cell between a sample and the next column and row is left out. Absent without holes. */
  readonly holes?: Uint8Array;
  /** What solids have left of those cells: triangles, as three corners each. Absent if there are none. */
  readonly rim?: Float32Array;
  /** From the bottom up. Each covers those below it by its weight. */
  readonly layers: readonly Weighted<TextureLayer>[];
  readonly masks: readonly Weighted<Mask>[];
}

/** Its transform is relative to its entity, and its variables have their defaults filled in. */
export interface LoadedComponent extends Transform {
  readonly type: string;
  readonly [variable: string]: unknown;
}

/** The file that `hillfort types` writes adds `components` and `nodes` to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ProjectTypes {}

/** By type. Without generated types, any type goes and its variables are unknown. */
export type TypedComponents = ProjectTypes extends { components: infer ByType }
  ? ByType
  : Record<string, LoadedComponent>;

/** With generated types, its `kind` says what its nodes hold. */
export type TypedGraph = ProjectTypes extends { nodes: infer ByKind }
  ? {
      [Kind in keyof ByKind]: { readonly kind: Kind; readonly nodes: readonly ByKind[Kind][] };
    }[keyof ByKind]
  : LoadedGraph;

/** A component, with the entity that has it and its id there. */
export interface FoundComponent<Component> {
  readonly entity: LoadedEntity;
  readonly id: string;
  readonly component: Component;
}

/** Its transform is in world space. */
export interface LoadedEntity extends Transform {
  readonly id: string;
  readonly name: string;
  /** Empty if it is not made from an Object. */
  readonly object: string;
  /** The id of its parent. */
  readonly parent?: string;
  /** The id of the prefab instance that it came from. */
  readonly instance?: string;
  /** The prefab that it is an instance of. */
  readonly prefab?: string;
  readonly tags: readonly string[];
  readonly components: Readonly<Record<string, TypedComponents[keyof TypedComponents]>>;
}

/** Its transform is in world space. */
export interface LoadedNode extends Transform {
  readonly id: string;
  readonly next: readonly string[];
  readonly [property: string]: unknown;
}

export interface LoadedGraph {
  readonly kind: string;
  readonly nodes: readonly LoadedNode[];
}

/** A straight piece of wall, from one point at its foot to another. */
export interface LoadedWall {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly height: number;
  readonly thickness: number;
  readonly color: string;
}

export interface LoadedScript {
  readonly variables: Readonly<Record<string, ScriptVariable>>;
  readonly functions?: Readonly<Record<string, ScriptFunction>>;
  readonly nodes: Readonly<Record<string, NodeRecord>>;
  readonly wires: Readonly<Record<string, Wire>>;
}

/** A doodad or Object as its XML files have it, always in glTF's axes. */
export interface LoadedDefinition {
  readonly kind: DefinitionKind;
  readonly name: string;
  readonly parts: readonly Part[];
  readonly components: Components;
}

/** What `Game.start` takes. */
export interface Playable {
  readonly level: Level;
  readonly catalog: Catalog;
  readonly scripts: ReadonlyMap<string, Script>;
  /** Present if the level has `mesh` or `convex` colliders. */
  readonly collisionModels?: CollisionModels;
}
