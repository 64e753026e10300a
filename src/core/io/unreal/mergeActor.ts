import { unrealActor } from '../../model/components/builtIn/unrealActor';
import type { Component } from '../../model/components/componentEntry';
import { commonFields } from '../../model/components/componentType';
import { builtInComponents } from '../../model/components/registry';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import type { Entity } from '../../model/components/entity';
import { Type } from '@sinclair/typebox';
import { isObject, own, type JsonObject } from '../../records/json';
import { withoutDefaults } from '../../records/schema';
import { isStrings, storable, type Actor } from './actor';
import { convertComponents, keptOf, ORIGIN_ID, type ConvertedComponent } from './convertActor';
import type { MatchModel } from './matchModels';
import type { Report } from './report';

export interface Merging {
  readonly source: string;
  readonly report: Report;
  readonly matchModel: MatchModel;
}

const COMMON_SCHEMA = Type.Partial(Type.Object(commonFields));

export const originOf = (entity: Entity | undefined): typeof unrealActor.fields.static =>
  fieldsOf(unrealActor, own(entity?.components, ORIGIN_ID) ?? {});

/** The import's fields over those that were set in Hillfort. `dropped` came from an earlier import. */
function mergeComponent(
  { component, variables }: ConvertedComponent,
  old: Component | null | undefined,
  dropped: unknown,
  { matchModel }: Merging,
): Component {
  const earlier = new Set(isStrings(dropped) ? dropped : []);
  const added = Object.entries(old?.type === component.type ? old! : {}).filter(
    ([name]) => !earlier.has(name),
  );
  const merged: Record<string, unknown> = { ...Object.fromEntries(added), ...component };
  if (!variables && typeof component.asset === 'string' && component.asset !== '') {
    const chosen =
      old?.asset === component.asset && typeof old.model === 'string' ? old.model : undefined;
    merged.model = matchModel(component.asset, chosen);
  }
  const schema = builtInComponents.find(({ type }) => type === component.type)?.schema;
  return withoutDefaults(schema ?? COMMON_SCHEMA, merged);
}

/** An actor as an entity, without its transform. What was added to `old` in Hillfort stays. */
export function mergeActor(
  actor: Actor,
  key: string,
  old: Entity | undefined,
  merging: Merging,
): { entity: Entity; components: readonly ConvertedComponent[] } {
  const { source, report } = merging;
  const { imported } = originOf(old);
  const earlier = isObject(imported.components) ? imported.components : {};
  const earlierTags = isStrings(imported.tags) ? imported.tags : [];
  const added = Object.entries(old?.components ?? {}).filter(
    ([id]) => id !== ORIGIN_ID && !Object.hasOwn(earlier, id),
  );
  const { components, kept } = convertComponents(
    actor,
    added.map(([id]) => id),
    report,
  );
  const keptOfActor = keptOf(actor.properties.takeRest(), 'an actor', report);

  const origin: Component = withoutDefaults(unrealActor.schema, {
    type: unrealActor.type,
    class: actor.className,
    source,
    actor: key,
    variables: storable(actor.variables, true),
    kept: { ...(keptOfActor && { actor: keptOfActor }), ...(kept && { components: kept }) },
    imported: {
      ...(actor.tags.length > 0 && { tags: actor.tags }),
      components: Object.fromEntries(
        components.map(({ id, variables = {} }) => [id, Object.keys(variables)]),
      ),
    } satisfies JsonObject,
  });
  const merged = components.map((converted) => {
    const { id } = converted;
    return [id, mergeComponent(converted, own(old?.components, id), own(earlier, id), merging)];
  });
  const entity = {
    ...old,
    name: actor.label,
    tags: [
      ...new Set([...actor.tags, ...(old?.tags ?? []).filter((tag) => !earlierTags.includes(tag))]),
    ],
    components: Object.fromEntries([...merged, ...added, [ORIGIN_ID, origin]]),
  };
  return { entity, components };
}
