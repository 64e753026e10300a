import type { Transform } from '../../base/math/transform';
import { isObject, type Json, type JsonObject } from '../../records/json';

/** Far beyond any level, and small enough that arithmetic on it stays finite. */
const LARGEST = 1e12;
/** Leaves room for the level's own nesting around a value. */
const MAX_VALUE_DEPTH = 40;

export const isNumber = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= LARGEST;
export const isString = (value: unknown): value is string => typeof value === 'string';
export const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isString);

/** A value as a level can hold it. `{x, y, z}` becomes a vector if `vectors` is set, with its numbers unchanged. */
export function storable(value: Json | undefined, vectors = false, depth = 0): Json {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : String(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (depth > MAX_VALUE_DEPTH) return JSON.stringify(value);
  if (!isObject(value)) return value.map((item) => storable(item, vectors, depth + 1));
  const entries = Object.entries(value).map(
    ([key, item]) => [key, storable(item, vectors, depth + 1)] as const,
  );
  const axes = Object.keys(value).sort();
  const isVector = vectors && /^x,y,z$/i.test(axes.join()) && Object.values(value).every(isNumber);
  return isVector ? axes.map((axis) => storable(value[axis])) : Object.fromEntries(entries);
}

/** What an export says about one thing. Whatever is not taken from it was not understood. */
export class Properties {
  private readonly values: Map<string, Json | undefined>;

  constructor(values: JsonObject = {}) {
    this.values = new Map(Object.entries(values));
  }

  /** A value that does not fit stays, to be kept and reported. */
  take<T>(name: string, fits: (value: unknown) => value is T): T | undefined {
    const value: unknown = this.values.get(name);
    if (!fits(value)) return undefined;
    this.values.delete(name);
    return value;
  }

  put(name: string, value: Json | undefined): void {
    if (value !== undefined) this.values.set(name, value);
  }

  names(): string[] {
    return [...this.values.keys()];
  }

  takeRest(): JsonObject {
    const rest = Object.fromEntries(this.values);
    this.values.clear();
    return rest;
  }
}

export interface ActorComponent {
  readonly name: string;
  /** One of `componentKinds`, or else the name of a type of the team's own. */
  readonly kind: string;
  readonly parent?: string;
  /** Relative to its parent, in our axes. */
  readonly transform: Transform;
  /** The parts of `transform` that are in world space instead. */
  readonly absolute?: readonly (keyof Transform)[];
  /** Of an instanced mesh, each relative to the component. */
  readonly instances?: readonly Transform[];
  readonly variables: JsonObject;
  /** Under the names that the JSON export gives them. */
  readonly properties: Properties;
}

/** What both of Unreal's formats are read into. */
export interface Actor {
  /** What tells it from the others, as far as the format goes. */
  readonly key: string;
  readonly label: string;
  readonly className: string;
  readonly tags: readonly string[];
  /** In world space, in our axes. */
  readonly transform: Transform;
  /** The key of the actor that it is attached to. */
  readonly parent?: string;
  /** Its place in the outliner, such as "Yard/Props". */
  readonly folder?: string;
  /** It is a volume that is no box, and has the box around it. */
  readonly isApproximate?: boolean;
  readonly components: readonly ActorComponent[];
  readonly variables: JsonObject;
  readonly properties: Properties;
}

export interface Export {
  readonly actors: readonly Actor[];
  /** What stands outside every actor. */
  readonly properties: Properties;
}
