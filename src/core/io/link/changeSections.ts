import { gridOf, type Region } from '../../model/heightfield/grid';
import { withoutNotes } from '../../model/level/editorOnly';
import type { Level } from '../../model/level/level';
import { diffDocs, type Doc } from '../../records/change';
import { sameValue } from '../../records/json';
import { Table } from '../../records/table';
import { encodeChange, withoutBefore } from '../../records/wire';
import { collidingLooks } from '../../scene/collision/colliderShapes';
import { lookKey } from '../../scene/collision/collisionModels';
import { cellsWithin } from '../../scene/doodads/sceneCell';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import { changedHoles } from '../../scene/holes/holes';
import { changedIds } from '../../scene/level/scene';
import type { SceneGraph } from '../../scene/links/sceneGraph';
import { wallSegments } from '../../scene/links/walls';
import { flatScenery } from '../../scene/meshes/flatScenery';
import { loadBooleans } from '../../scene/solids/booleans';
import { readWater } from '../../scene/terrain/water';
import { meshColliderSection } from '../baked/collisionSections';
import { entitySections } from '../baked/entitySections';
import { graphSections } from '../baked/graphSections';
import { settingsSections } from '../baked/levelSections';
import { section, texts, type Section } from '../baked/section';
import { shapeSection } from '../bakedAssets/shapeSection';
import type { Axes } from '../exporting/axes';
import { changedRegion, terrainPatch } from './terrainPatch';
import { withParentIds, type Numbering, type Version } from './versions';

/** Two versions of a level, and how the game that has the first numbers things. */
export interface Step extends Numbering {
  readonly last: Version;
  readonly now: Version;
  readonly axes: Axes;
  readonly keep?: boolean;
}

/** `undefined` where only a whole level can say it, as when a mesh is needed that the game lacks. */
type Part = Section[] | undefined;

async function entityPart(step: Step): Promise<Part> {
  const { last, now, axes, keep, collisionModels, meshes } = step;
  const { scene } = now;
  const ids = [
    ...new Set([
      ...changedIds(last.scene.entities, scene.entities),
      ...changedIds(last.solids, now.solids),
    ]),
  ];
  const entities = Table.of<SceneEntity>().with(ids.map((id) => [id, scene.entities.get(id)]));
  const removed = ids.filter((id) => !entities.has(id));
  const sections = removed.length > 0 ? [section('removed', '', { id: texts(removed) })] : [];
  if (entities.size === 0) return sections;

  const changed = { ...scene, entities };
  const isOnlyMoved = ({ id, archetype }: SceneEntity): boolean =>
    archetype === last.scene.entities.get(id)?.archetype;
  if (
    ![...entities].every(([, entity]) => isOnlyMoved(entity)) &&
    collidingLooks(changed, false).some((look) => !collisionModels.has(lookKey(look)))
  )
    return undefined;
  if (ids.some((id) => now.solids.get(id)?.some(({ isCut }) => isCut))) await loadBooleans();
  sections.push(
    ...withParentIds(
      entitySections(scene, axes, entities, keep ? isOnlyMoved : undefined),
      entities,
    ),
  );
  if (collisionModels.size > 0) sections.push(meshColliderSection(changed, collisionModels, axes));
  if (!meshes) return sections;
  const instances = meshes.instances(scene, entities, axes);
  return (
    instances && [...sections, instances, shapeSection(scene, collisionModels, axes, entities)]
  );
}

function doodadPart({ last, now, axes, cells, meshes }: Step): Part {
  const { scene } = now;
  const ids = new Set([
    ...changedIds(last.scene.doodads, scene.doodads),
    ...cellsWithin(scene.doodads, changedHoles(last.holes, now.holes)),
  ]);
  const sections = ids.size > 0 ? cells.sections(scene, [...ids], axes) : [];
  const lacksMesh = ({ kind, name }: Section): boolean =>
    kind === 'doodads' && meshes?.hasDoodad(name) === false;
  return sections.some(lacksMesh) ? undefined : sections;
}

function hasSameWater({ last, now }: Step, region: Region): boolean {
  const [before, after] = [last, now].map(({ level }) => readWater(level, region));
  return before.every((height, at) => Object.is(height, after[at]));
}

/** Most edits are of entities, which reach the terrain only through holes and ground cover. */
function sparesTerrain({ last, now }: Step): boolean {
  const hasHoles = !last.holes.isEmpty || !now.holes.isEmpty;
  if ((hasHoles && last.holes.chunks !== now.holes.chunks) || now.covers.length > 0) return false;
  const [before, after]: Doc[] = [last.level, now.level];
  for (const table in after)
    if (table !== 'entities' && table !== 'doodads' && before[table] !== after[table]) return false;
  return true;
}

function terrainPart(step: Step): Part {
  const { last, now, axes, meshes } = step;
  if (sparesTerrain(step)) return [];
  const isSameStack =
    last.level.layers === now.level.layers && last.level.masks === now.level.masks;
  if (gridOf(last.level) !== gridOf(now.level) || !isSameStack) return undefined;
  const [oldPlans, plans] = [last, now].map(({ covers }) => covers.map(({ plan }) => plan));
  if (!sameValue(oldPlans, plans)) return undefined;
  const region = changedRegion(last, now);
  if (!region) return [];
  return meshes && !hasSameWater(step, region) ? undefined : terrainPatch(last, now, region, axes);
}

/** What some graphs add to a level's meshes. */
const sceneryOf = (level: Level, graphs: readonly SceneGraph[]): unknown => [
  wallSegments(level),
  graphs.flatMap((graph) => flatScenery(level, graph) ?? []),
];

function graphPart({ last, now, axes, meshes }: Step): Part {
  if (last.scene.graphs === now.scene.graphs) return [];
  const [was, is] = [last, now].map(({ scene }) => new Set(scene.graphs));
  const [gone, made] = [
    [...was].filter((graph) => !is.has(graph)),
    [...is].filter((graph) => !was.has(graph)),
  ];
  if (gone.length + made.length === 0) return [];
  if (meshes && !sameValue(sceneryOf(last.level, gone), sceneryOf(now.level, made)))
    return undefined;
  return graphSections(now.scene, axes);
}

/** The sections of a change. Its cost follows the edit. */
export async function changeSections(step: Step): Promise<Part> {
  const { last, now, axes } = step;
  if (last.file !== now.file || last.scene.catalog !== now.scene.catalog) return undefined;
  const sections = last.level.root === now.level.root ? [] : settingsSections(now.level, axes);
  for (const partOf of [terrainPart, graphPart, doodadPart]) {
    const part = partOf(step);
    if (!part) return undefined;
    sections.push(...part);
  }
  const entities = await entityPart(step);
  return entities && sections.concat(entities);
}

/** The edit of the stored records, for Hillfort's own runtime. */
export function playChangeSection({ last, now }: Step): Section {
  const [before, after] = [last, now].map(({ scene }) => withoutNotes(scene.expansion.stored));
  const change = withoutBefore(diffDocs('', before, after));
  return section('play', '', { change: texts([encodeChange(change)]) });
}
