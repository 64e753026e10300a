import type { Component } from '../../model/components/componentEntry';
import { commonFields } from '../../model/components/componentType';
import type { Entity } from '../../model/components/entity';
import { isObject, own, sameValue } from '../../records/json';
import { isStrings } from './actor';
import type { ConvertedComponent } from './convertActor';
import { ORIGIN_ID, originOf } from './origin';

/**
 * For an entity whose last import is not recorded: the part of it that an import gives. With that as the
 * base, the new import wins there, and whatever else was added in Hillfort stays.
 */
export function assumedBase(
  ours: Entity,
  theirs: Entity,
  converted: readonly ConvertedComponent[],
): Entity {
  const { components: listed, tags } = originOf(ours).imported;
  const variables = isObject(listed) ? listed : {};
  const components = Object.entries(ours.components ?? {}).flatMap(
    ([id, component]): [string, Component | null][] => {
      if (id !== ORIGIN_ID && !Object.hasOwn(variables, id)) return [];
      const next = converted.find((one) => one.id === id)?.component;
      if (!component || !next || next.type !== component.type) return [[id, component]];
      const earlier = own(variables, id);
      const isImported = (field: string): boolean =>
        field === 'model'
          ? component.asset !== next.asset
          : field in commonFields ||
            field in next ||
            (isStrings(earlier) && earlier.includes(field));
      const fields = Object.entries(component).filter(([field]) => isImported(field));
      // A model that was chosen here stays, so the new import's counts as no change.
      const { model } = isImported('model') ? component : theirs.components![id]!;
      const keepsModel = model !== undefined && component.model !== undefined;
      return [[id, { ...Object.fromEntries(fields), ...(keepsModel && { model }) }]];
    },
  );
  const { name, parent, position, rotation, scale } = ours;
  return {
    name,
    parent,
    position,
    rotation,
    scale,
    tags: isStrings(tags) ? ours.tags?.filter((tag) => tags.includes(tag)) : undefined,
    components: Object.fromEntries(components),
  };
}

/** Such as "position" and "Lamp.intensity": what `after` has replaced of `before`. */
export function replacedFields(before: Entity, after: Entity): string[] {
  const direct = (['name', 'position', 'rotation', 'scale'] as const).filter(
    (field) => !sameValue(before[field], after[field]),
  );
  const inComponents = Object.entries(before.components ?? {}).flatMap(([id, component]) => {
    const next = after.components?.[id];
    if (!component || !next) return component ? id : [];
    const fields = id === ORIGIN_ID ? ['variables'] : Object.keys({ ...component, ...next });
    return fields
      .filter((field) => !sameValue(component[field], next[field]))
      .filter((field) => field !== 'model' || component.model !== undefined)
      .map((field) => `${id}.${field}`);
  });
  return [...direct, ...inComponents];
}
