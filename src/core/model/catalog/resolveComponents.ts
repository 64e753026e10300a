import { Type, type TObject, type TProperties } from '@sinclair/typebox';
import { own, valueAt } from '../../records/json';
import type { IsDeclared } from '../../records/writeRecord';
import type { Entity } from '../components/entity';
import { compose, IDENTITY, transformOf, type Transform } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { isTeamComponent } from '../config/reservedNames';
import { findDefinition, type Catalog } from './catalog';
import { registryOf, type ProjectConfig } from '../config/config';
import type { Variables } from '../config/variables';
import { filledValue, variableSchemas } from '../config/variableSchema';
import type { Component } from '../components/componentEntry';
import { commonFields, defineComponent, type ComponentType } from '../components/componentType';
import { registeredComponents } from '../components/registry';

export type Components = Readonly<Record<string, Component>>;

/**
 * The registered types and those of hillfort.json, by name. A declared type replaces a registered
 * one, unless its name is reserved. The common fields cannot be declared again.
 */
export const componentTypes = memoized(
  (config: ProjectConfig): ReadonlyMap<string, ComponentType> => {
    const types = new Map(registeredComponents(registryOf(config)));
    for (const [type, declared] of Object.entries(config.components ?? {})) {
      if (!isTeamComponent(config, type)) continue;
      const { description = '', icon = 'symbol-class', color, variables, functions } = declared;
      const fields = Object.fromEntries(
        Object.entries(variableSchemas(variables, config)).filter(
          ([name]) => !own(commonFields, name),
        ),
      );
      types.set(type, defineComponent({ type, description, icon, color, fields, functions }));
    }
    return types;
  },
);

/** For the canonical layout: an override, or a component of a type that the project knows. */
export const declaredIn =
  (config: ProjectConfig): IsDeclared =>
  (component) => {
    const type = valueAt(component, ['type']);
    return type === undefined || componentTypes(config).has(String(type));
  };

const NO_COMPONENTS: Components = Object.freeze({});

export const inheritedComponents = (catalog: Catalog, { object }: Entity): Components =>
  (object === undefined ? undefined : findDefinition(catalog, 'object', object)?.components) ??
  NO_COMPONENTS;

/** The Object's components with the entity's merged over them, by id and field by field. */
export function resolveComponents(catalog: Catalog, entity: Entity): Components {
  const merged = new Map(Object.entries(inheritedComponents(catalog, entity)));
  for (const [id, override] of Object.entries(entity.components ?? {})) {
    if (override === null) merged.delete(id);
    else merged.set(id, { ...merged.get(id), ...override });
  }
  return Object.fromEntries(merged);
}

/** The schema of one of an entity's components, whose type may come from the Object. */
export function componentSchemaOf(
  catalog: Catalog,
  entity: Entity,
  id: string,
): TObject | undefined {
  const component = {
    ...own(inheritedComponents(catalog, entity), id),
    ...own(entity.components, id),
  };
  const schema = componentTypes(catalog.config).get(component.type ?? '')?.schema;
  const exposed =
    component.type === 'script' &&
    own(catalog.scriptVariables, String(component.script).normalize());
  return schema && exposed ? scriptSchemas(catalog.config)(exposed) : schema;
}

/** The schema of a script component, by the variables that its script exposes. */
const scriptSchemas = memoized((config: ProjectConfig) =>
  memoized((exposed: Variables): TObject => {
    const { schema } = componentTypes(config).get('script')!;
    const variables = Type.Partial(Type.Object(variableSchemas(exposed, config)), { default: {} });
    return { ...schema, properties: { ...schema.properties, variables } };
  }),
);

/** A component's variables, with the default in place of each that is absent or wrongly typed. */
export function fieldsOf<P extends TProperties>(
  { fields }: Pick<ComponentType<P>, 'fields'>,
  component: Readonly<Record<string, unknown>>,
): TObject<P>['static'] {
  const values = Object.entries(fields.properties).map(([name, schema]) => [
    name,
    filledValue(schema, own(component, name)),
  ]);
  return Object.fromEntries(values);
}

/** The components of one type, each with its variables and its place on the entity. */
export function componentsOfType<P extends TProperties>(
  components: Components,
  known: ComponentType<P>,
): { id: string; fields: TObject<P>['static']; transform: Transform }[] {
  return Object.keys(components)
    .filter((id) => components[id].type === known.type)
    .map((id) => ({
      id,
      fields: fieldsOf(known, components[id]),
      transform: componentTransform(components, id),
    }));
}

/** Where a component stands relative to its entity. It stops at a missing parent or a cycle. */
export function componentTransform(components: Components, id: string): Transform {
  const seen = new Set<Component>();
  let transform = IDENTITY;
  let component = own(components, id);
  while (component && !seen.has(component)) {
    seen.add(component);
    transform = compose(transformOf(component), transform);
    component = component.parent === undefined ? undefined : own(components, component.parent);
  }
  return transform;
}
