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

const listOf = memoized((components: Components) => Object.values(components));

/** All about an entity that does not depend on where it stands. Entities that are alike share one. */
export class Archetype {
  #merged?: Components;
  #inherited?: readonly Component[];
  #components?: readonly SceneComponent[];

  constructor(
    private readonly catalog: Catalog,
    readonly record: Pick<Entity, 'object' | 'prefab' | 'components'>,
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
    this.#inherited ??= listOf(inheritedComponents(this.catalog, this.record));
    const { components } = this.record;
    for (const id in components) if (components[id] && test(components[id])) return true;
    return this.#inherited.some(test);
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

const archetypesOf = memoized((_: Catalog) => ({
  byComponents: new WeakMap<object, Archetype>(),
  /** For entities without components of their own. */
  byDefinition: new Map<string | undefined, Archetype>(),
}));

/** A move leaves a record's `components` the same object, and so keeps its archetype. */
export function archetypeOf(catalog: Catalog, { object, prefab, components }: Entity): Archetype {
  const { byComponents, byDefinition } = archetypesOf(catalog);
  const key = prefab === undefined ? object : `${object}\n${prefab}`;
  const known = components ? byComponents.get(components) : byDefinition.get(key);
  if (known && known.record.object === object && known.record.prefab === prefab) return known;
  const archetype = new Archetype(catalog, { object, prefab, components });
  if (components) byComponents.set(components, archetype);
  else byDefinition.set(key, archetype);
  return archetype;
}
