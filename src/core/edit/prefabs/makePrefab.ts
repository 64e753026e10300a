import { InputError } from '../../base/errors';
import { isIdPath, newId, rootOfIdPath } from '../../base/ids';
import { boundsOf } from '../../base/math/plane';
import { round4 } from '../../base/math/scalar';
import {
  relativeTo,
  IDENTITY,
  roundVec3,
  subtract,
  withTransform,
  type Placed,
  type Vec3,
} from '../../base/math/transform';
import { baseName } from '../../base/paths';
import { titleOf } from '../../base/words';
import type { Catalog } from '../../model/catalog/catalog';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import { Entity, type Overrides } from '../../model/components/entity';
import { waterKind } from '../../model/graphs/kinds';
import { outOfLayer } from '../../model/level/editorOnly';
import { standsOnGround, withEntities } from '../../model/level/entities';
import { emptyLevel, type Level } from '../../model/level/level';
import { linksOfRecord, retarget } from '../../model/level/levelReferences';
import { valueAt, withValueAt, type Path } from '../../records/json';
import type { FoundReference } from '../../records/references';
import { withDoodadsAdded } from '../../scene/doodads/doodads';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import { withNodes } from '../../scene/graphs/graphs';
import type { Scene } from '../../scene/level/scene';
import { withTheirCutters } from '../solids/cuttersAlong';
import { entityIds, entityThing, followsGround } from '../things/entityThings';
import { uniqueNames } from '../things/names';
import { excerpt } from '../selection/copies';
import { familyOf } from '../things/family';
import { noteThings } from '../things/noteThings';
import {
  describeThings,
  idOf,
  kindOf,
  thingTransform,
  withoutThings,
  type Thing,
} from '../things/things';

export interface MadePrefab {
  /** What to write to the prefab's file. */
  readonly prefab: Level;
  /** The stored level, with an instance in the place of the things. */
  readonly level: Level;
  readonly id: string;
  /** For the user: a solid is parted from a cutter that could not come along. */
  readonly warning?: string;
}

export interface PrefabOptions {
  readonly name: string;
  /** In world space. Without it, the bottom centre of where the things stand. */
  readonly pivot?: Vec3;
  readonly id?: string;
}

/** With their children, and each graph whole, since a link cannot lead out of a prefab. */
function wholeSelection(level: Level, things: readonly Thing[]): Thing[] {
  const whole = things.flatMap((thing) => kindOf(thing).whole?.(level, idOf(thing)) ?? thing);
  const isStored = (thing: Thing): boolean => kindOf(thing).numerous || !isIdPath(idOf(thing));
  const inside = things.find((thing) => !isStored(thing));
  if (inside)
    throw new InputError(
      `${describeThings(level, [inside])} is part of a prefab already. Select its instance, or unpack that.`,
    );
  return [...familyOf(level, whole)].filter(isStored);
}

function bottomCentreOf(points: readonly Vec3[]): Vec3 {
  const { minX, minZ, maxX, maxZ } = boundsOf(points.map(([x, , z]) => [x, z]));
  const bottom = points.reduce((lowest, [, y]) => Math.min(lowest, y), Infinity);
  return roundVec3([(minX + maxX) / 2, bottom, (minZ + maxZ) / 2]);
}

/** Where a field of an instance's entity is in its overrides, given the path to a value inside it. */
function fieldOf(id: string, path: Path): { key: string; field: Path; inRecord: Path } {
  const [key, rest] = path[0] === 'overrides' ? [`${id}/${path[1]}`, path.slice(2)] : [id, path];
  const field = rest.slice(0, rest[0] === 'components' ? 3 : 1);
  return { key, field, inRecord: path.slice(0, path.length - rest.length + field.length) };
}

/** Takes the references that lead out of the prefab from its entities, and gives them as overrides. */
function partOutwardLinks(
  catalog: Catalog,
  content: Level,
  instance: string,
): { prefab: Level; overrides: Overrides } {
  const isInside = ({ refersTo, target }: FoundReference): boolean =>
    isIdPath(target)
      ? content.entities.has(rootOfIdPath(target))
      : content[refersTo as keyof Level].has(target);
  for (const [id, node] of content.graphNodes) {
    const outward = linksOfRecord(catalog, 'graphNodes', node).find((link) => !isInside(link));
    if (outward)
      throw new InputError(
        `The graph node "${id}" refers to "${outward.target}", which is not selected. Select that too.`,
      );
  }
  let overrides: Overrides = {};
  const entities = [...content.entities].map(([id, entity]): [string, Entity] => {
    const links = linksOfRecord(catalog, 'entities', entity);
    const scoped = links
      .filter(isInside)
      .reduce(
        (record, { path, target }) => withValueAt(record, path, `${instance}/${target}`),
        entity,
      );
    let kept = entity;
    for (const { path } of links.filter((link) => !isInside(link)).reverse()) {
      const { key, field, inRecord } = fieldOf(id, path);
      overrides = withValueAt(overrides, [key, ...field], valueAt(scoped, inRecord));
      kept = withValueAt(kept, path, undefined);
    }
    return [id, kept];
  });
  return { prefab: withEntities(content, entities), overrides };
}

/** Turns things into a prefab and an instance of it. Nothing moves, and references still hold. */
export function makePrefab(
  scene: Scene,
  selected: readonly Thing[],
  options: PrefabOptions,
): MadePrefab {
  const { level, catalog, expansion } = scene;
  const { name, id = newId() } = options;
  const { ids, warning } = withTheirCutters(scene, entityIds(selected));
  // A note is about this level, so it stays here.
  const chosen = selected.filter((thing) => kindOf(thing) !== noteThings);
  if (chosen.length === 0) throw new InputError('A prefab cannot be made of notes.');
  const things = wholeSelection(level, [...new Set([...chosen, ...ids.map(entityThing)])]);
  const taken = excerpt({ ...expansion.stored, doodads: level.doodads }, things);
  const roots = [...taken.entities].filter(
    ([, { parent }]) => !taken.entities.has(rootOfIdPath(parent ?? '')),
  );
  const onlyEntities = things.length === taken.entities.size;
  const parents = new Set(roots.map(([, { parent }]) => parent));
  const parent = onlyEntities && parents.size === 1 ? [...parents][0] : undefined;
  const isAnchored =
    parent === undefined && (!onlyEntities || roots.some(([root]) => followsGround(level, root)));

  const pivot =
    options.pivot ?? bottomCentreOf(things.map((thing) => thingTransform(level, thing).position));
  const frame = {
    ...(parent === undefined ? IDENTITY : worldTransform(level, parent)),
    position: pivot,
  };
  const instance = placedAt(
    level,
    { prefab: name, parent, anchor: isAnchored ? 'ground' : undefined },
    frame,
  );
  // As it is stored, which is rounded.
  const world = worldTransform(withEntities(level, [[id, instance]]), id);
  const lowered = (placed: Placed): Vec3 =>
    roundVec3(subtract(placed.position ?? IDENTITY.position, instance.position!));

  let content = withEntities(
    { ...emptyLevel, entities: taken.entities.map(outOfLayer) },
    roots.map(([root, entity]) => [
      root,
      standsOnGround(entity)
        ? { ...outOfLayer(entity), position: lowered(entity) }
        : withTransform(
            { ...outOfLayer(entity), parent: undefined, anchor: undefined },
            relativeTo(world, worldTransform(level, root)),
          ),
    ]),
  );
  content = withNodes(
    content,
    [...taken.graphNodes].map(([key, node]) => {
      const pond = node.kind === waterKind.kind && {
        level: round4(fieldsOf(waterKind, node).level - world.position[1]),
      };
      return [key, { ...outOfLayer(node), position: lowered(node), ...pond }];
    }),
  );
  content = withDoodadsAdded(
    content,
    [...taken.doodads].flatMap(([, cell]) =>
      [...cell].map((doodad) => {
        const [x, y, z] = lowered({ position: [doodad.x, doodad.y, doodad.z] });
        return { ...doodad, x, y, z, source: '' };
      }),
    ),
  );
  const { prefab, overrides } = partOutwardLinks(catalog, content, id);

  const relinked = (['entities', 'graphNodes'] as const).reduce(
    (draft, table) =>
      retarget(
        draft,
        catalog,
        table,
        new Map([...taken[table]].map(([key]) => [key, `${id}/${key}`])),
      ),
    expansion.stored,
  );
  const rest = withoutThings(relinked, things, catalog);
  const title = uniqueNames(rest)(titleOf(baseName(name)));
  const layers = new Set([...roots, ...taken.graphNodes].map(([, record]) => record.editorLayer));
  const editorLayer = layers.size === 1 ? [...layers][0] : undefined;
  return {
    prefab,
    level: withEntities(rest, [[id, { ...instance, name: title, editorLayer, overrides }]]),
    id,
    warning,
  };
}
