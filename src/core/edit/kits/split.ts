import { InputError } from '../../base/errors';
import { newId } from '../../base/ids';
import {
  compose,
  IDENTITY,
  subtract,
  transformOf,
  withTransform,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { titleOf } from '../../base/words';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { nodeChoiceOf, type NodeChoice } from '../../model/components/nodeChoice';
import { placedOf } from '../../model/catalog/parts';
import { componentsOfType, resolveComponents } from '../../model/catalog/resolveComponents';
import { mesh } from '../../model/components/builtIn/mesh';
import type { Entity } from '../../model/components/entity';
import { nameOf, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { entityThing } from '../things/entityThings';
import { uniqueNames } from '../things/names';
import type { Insertion } from '../things/thingKind';

/** A node of a model that draws something. */
export interface ModelNode {
  readonly name: string;
  /** The nearest above it that draws something too. */
  readonly parent?: string;
  /** In the model's axes. */
  readonly pivot: Vec3;
}

/** The model file that an entity draws, through one of its mesh components. */
export interface DrawnModel {
  readonly component: string;
  readonly model: string;
  readonly nodes?: NodeChoice;
  /** Within the component, for a model that comes from the Object's stand-in. */
  readonly placed?: Transform;
  readonly transform: Transform;
}

/** `undefined` unless it draws exactly one. */
export function drawnModelOf(catalog: Catalog, entity: Entity): DrawnModel | undefined {
  const meshes = componentsOfType(resolveComponents(catalog, entity), mesh);
  if (meshes.length !== 1) return undefined;
  const [{ id: component, fields, transform }] = meshes;
  if (fields.model)
    return { component, model: fields.model, nodes: nodeChoiceOf(fields), transform };
  const [part, another] = findDefinition(catalog, 'object', entity.object ?? '')?.parts ?? [];
  if (part?.type !== 'model' || part.materials || another) return undefined;
  const placed = transformOf(part);
  const nodes = nodeChoiceOf(part);
  return { component, model: part.src, nodes, placed, transform: compose(transform, placed) };
}

/**
 * Leaves an entity the first of its model's nodes, and makes a child of each other one, with its
 * origin at the node's pivot. Nothing moves. `nodes` lists parents before their children.
 */
export function splitIntoParts(
  level: Level,
  catalog: Catalog,
  id: string,
  [first, ...rest]: readonly ModelNode[],
): Insertion {
  const entity = level.entities.get(id)!;
  if (rest.length === 0) throw new InputError(`The model of "${nameOf(level, id)}" is one piece.`);
  const { component, model, nodes, placed, transform } = drawnModelOf(catalog, entity)!;
  const components = resolveComponents(catalog, entity);
  const collider = Object.values(components).find(
    ({ type, shape }) => type === 'collider' && (shape === 'mesh' || shape === 'convex'),
  );
  const made = new Map(rest.map((node) => [node.name, { ...node, id: newId() }]));
  const omitting = (isChild: (node: ModelNode) => boolean): { omit?: string[] } => {
    const omit = [...(nodes?.omit ?? []), ...rest.filter(isChild).map(({ name }) => name)];
    return omit.length > 0 ? { omit } : {};
  };
  const uniqueName = uniqueNames(level);
  const parts = [...made.values()].map((node): [string, Entity] => {
    const parent = made.get(node.parent ?? first.name);
    const local = parent
      ? { ...IDENTITY, position: subtract(node.pivot, parent.pivot) }
      : compose(transform, { ...IDENTITY, position: node.pivot });
    const omit = omitting((other) => other.parent === node.name);
    const part: Entity = {
      name: uniqueName(titleOf(node.name)),
      parent: parent?.id ?? id,
      components: {
        mesh: { type: 'mesh', model, node: node.name, ...omit },
        ...(collider && { collider: { type: 'collider', shape: collider.shape } }),
      },
    };
    return [node.id, withTransform(part, local)];
  });
  const remainder = {
    ...entity.components?.[component],
    ...(placed && {
      model,
      ...(nodes?.node !== undefined && { node: nodes.node }),
      ...placedOf(compose(transformOf(components[component]), placed)),
    }),
    ...omitting(({ parent }) => !made.has(parent ?? first.name)),
  };
  const kept = { ...entity, components: { ...entity.components, [component]: remainder } };
  return {
    level: withEntities(level, [[id, kept], ...parts]),
    things: parts.map(([part]) => entityThing(part)),
  };
}
