import { Type } from '@sinclair/typebox';
import { withTransform } from '../../base/math/transform';
import { unrealActor } from '../../model/components/builtIn/unrealActor';
import type { Component } from '../../model/components/componentEntry';
import { commonFields } from '../../model/components/componentType';
import type { Entity } from '../../model/components/entity';
import { builtInComponents } from '../../model/components/registry';
import { withoutDefaults } from '../../records/schema';
import { storable, type Actor } from './actor';
import { convertComponents, keptOf, type ConvertedComponent } from './convertActor';
import type { MatchModel } from './matchModels';
import { ORIGIN_ID } from './origin';
import type { Report } from './report';

const COMMON_SCHEMA = Type.Partial(Type.Object(commonFields));

function stored({ component, variables }: ConvertedComponent, matchModel: MatchModel): Component {
  const { type, asset } = component;
  const model = !variables && typeof asset === 'string' && asset ? matchModel(asset) : undefined;
  const schema = builtInComponents.find((one) => one.type === type)?.schema;
  return withoutDefaults(schema ?? COMMON_SCHEMA, model ? { ...component, model } : component);
}

/** An actor as an entity in world space. `components` are its components with their defaults still in. */
export function entityOfActor(
  actor: Actor,
  source: string,
  matchModel: MatchModel,
  report: Report,
): { entity: Entity; components: readonly ConvertedComponent[] } {
  const { components, kept } = convertComponents(actor, report);
  const keptOfActor = keptOf(actor.properties.takeRest(), 'an actor', report);
  const origin: Component = withoutDefaults(unrealActor.schema, {
    type: unrealActor.type,
    class: actor.className,
    source,
    actor: actor.key,
    variables: storable(actor.variables, true),
    kept: { ...(keptOfActor && { actor: keptOfActor }), ...(kept && { components: kept }) },
  });
  const entity: Entity = {
    name: actor.label,
    tags: [...new Set(actor.tags)],
    components: Object.fromEntries([
      ...components.map((converted) => [converted.id, stored(converted, matchModel)]),
      [ORIGIN_ID, origin],
    ]),
  };
  return { entity: withTransform(entity, actor.transform), components };
}
