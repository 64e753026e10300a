import type { TObject, TProperties } from '@sinclair/typebox';
import { IDENTITY, type Transform } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { compareText } from '../../base/text';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { usablePrefab } from '../../model/catalog/prefab';
import {
  componentTransform,
  componentTypes,
  fieldsOf,
  inheritedComponents,
  resolveComponents,
  type Components,
} from '../../model/catalog/resolveComponents';
import type { Component } from '../../model/components/componentEntry';
import type { ComponentType } from '../../model/components/componentType';
import { Entity } from '../../model/components/entity';
import { isTeamComponent } from '../../model/config/reservedNames';
import type { Json } from '../../records/json';
import { visualsOf, type Visual } from './visuals';

/** One of an entity's components, with nothing left to look up. */
export interface SceneComponent {
  readonly id: string;
  readonly type: string;
  /** With the default in place of each that is absent or wrongly typed. Undeclared ones are kept. */
  readonly variables: Readonly<Record<string, Json>>;
  /** Relative to the entity. */
  readonly transform: Transform;
}

export interface TypedComponent<P extends TProperties> {
  readonly id: string;
  readonly fields: TObject<P>['static'];
  readonly transform: Transform;
}

/** All about an entity that does not depend on where it stands. Entities that are alike share one. */
export class Archetype {
  #merged?: Components;
  #written?: readonly Component[];
  #components?: readonly SceneComponent[];

  constructor(
    private readonly catalog: Catalog,
    private readonly record: Pick<Entity, 'object' | 'prefab' | 'components'>,
  ) {}

  /** The Object's components with the entity's over them, without defaults. */
  get merged(): Components {
    return (this.#merged ??= resolveComponents(this.catalog, this.record));
  }

  /** Then its inherited components are unknown. */
  get lacksObject(): boolean {
    const { object } = this.record;
    return object !== undefined && !findDefinition(this.catalog, 'object', object);
  }

  /** In the order of their ids. */
  get components(): readonly SceneComponent[] {
    const types = componentTypes(this.catalog.config);
    return (this.#components ??= Object.keys(this.merged)
      .sort(compareText)
      .map((id) => {
        const { type = '', parent, position, rotation, scale, ...stored } = this.merged[id];
        const known = types.get(type);
        const variables = { ...stored, ...(known && fieldsOf(known, stored)) } as Record<
          string,
          Json
        >;
        return { id, type, variables, transform: componentTransform(this.merged, id) };
      }));
  }

  /** As a level would store them if it left nothing out. */
  get complete(): Components {
    return Object.fromEntries(
      this.components.map(({ id, variables }) => [id, { ...this.merged[id], ...variables }]),
    );
  }

  /** Whether a component of its own or of its Object passes a test. It spares most entities a merge. */
  mayHave(test: (component: Component) => boolean): boolean {
    this.#written ??= Object.values(inheritedComponents(this.catalog, this.record)).concat(
      Object.values(this.record.components ?? {}).filter((component) => component !== null),
    );
    return this.#written.some(test);
  }

  /** Its components of a built-in type. It has none where the team has declared that name itself. */
  ofType<P extends TProperties>({ type }: ComponentType<P>): TypedComponent<P>[] {
    if (!this.mayHave((component) => component.type === type)) return [];
    if (isTeamComponent(this.catalog.config, type)) return [];
    return this.components
      .filter((component) => component.type === type)
      .map(({ id, variables, transform }) => ({
        id,
        fields: variables as TObject<P>['static'],
        transform,
      }));
  }

  /** What is drawn. The editor shows the Object's stand-in, and the game its meshes. Collision has the invisible ones too. */
  visuals(shownIn: 'editor' | 'game' | 'collision'): Visual[] {
    const visuals = visualsOf(this.catalog, this.record, shownIn, this.merged);
    const { prefab } = this.record;
    if (prefab === undefined || shownIn === 'game' || usablePrefab(this.catalog.prefabs, prefab))
      return visuals;
    return [{ source: 'standIn', name: prefab, transform: IDENTITY }, ...visuals];
  }
}

const NOTHING = {};
const archetypesOf = memoized(
  (_: Catalog) => new WeakMap<object, Map<string | undefined, Archetype>>(),
);

/** A move leaves a record's `components` the same object, and so keeps its archetype. */
export function archetypeOf(catalog: Catalog, { object, prefab, components }: Entity): Archetype {
  const archetypes = archetypesOf(catalog);
  let byObject = archetypes.get(components ?? NOTHING);
  if (!byObject) archetypes.set(components ?? NOTHING, (byObject = new Map()));
  const key = prefab === undefined ? object : `${object}\n${prefab}`;
  let archetype = byObject.get(key);
  if (!archetype)
    byObject.set(key, (archetype = new Archetype(catalog, { object, prefab, components })));
  return archetype;
}
