import { Environment } from '../../model/level/environment';
import { levelFormat, type Level } from '../../model/level/level';
import { Settings } from '../../model/level/settings';
import type { Script } from '../../model/nodes/nodeDoc';
import { Table } from '../../records/table';
import { writeDocument } from '../../records/writeDocument';
import { NO_COLLISION_MODELS } from '../../scene/collision/collisionModels';
import { groundCoverOf } from '../../scene/cover/groundCover';
import type { Scene } from '../../scene/level/scene';
import { flattened } from '../../scene/prefabs/expansion';
import type { Axes } from '../exporting/axes';
import { placedDoodads } from '../exporting/placedDoodads';
import { collisionSections } from './collisionSections';
import { coverSections } from './coverSections';
import { entitySections } from './entitySections';
import { graphSections } from './graphSections';
import { jsons, numbers, section, texts, type Column, type Section } from './section';
import { terrainSections } from './terrainSections';
import { withVariables } from './variableColumns';
import type { BakeSources } from './withCollision';

function scriptSection([name, { variables, functions, nodes, wires }]: [string, Script]): Section {
  const column = (table: Table<unknown>): Column => jsons([Object.fromEntries(table.sorted())]);
  return section('script', name, {
    variables: column(variables),
    nodes: column(nodes),
    wires: column(wires),
    ...(functions.size > 0 && { functions: column(functions) }),
  });
}

/** Hillfort's own game gets the level itself, so that it plays exactly as in the editor. */
function playSection(scene: Scene): Section {
  const none = Table.of<never>();
  const { prefabs, ...catalog } = scene.catalog;
  const solid: Level = {
    ...flattened(scene.expansion),
    doodads: none,
    layerWeights: none,
    maskWeights: none,
    scatterRules: Table.of(
      groundCoverOf(scene).map(({ plan: { id } }) => [id, scene.level.scatterRules.get(id)!]),
    ),
    scatterErasures: none,
    layers: scene.level.layers.map(({ rule, ...layer }) => layer),
  };
  return section('play', '', {
    level: texts([writeDocument(levelFormat, solid)]),
    catalog: jsons([{ ...catalog, problems: [], ...(prefabs.length > 0 && { prefabs }) }]),
  });
}

export const settingsSections = ({ root }: Level, axes: Axes): Section[] =>
  Object.entries({ settings: Settings, environment: Environment }).map(([kind, schema]) =>
    section(kind, '', withVariables(axes, {}, schema, [{ ...(root.get(kind) as object) }])),
  );

/** All that a game needs of a level, in an engine's axes. */
export function levelSections(
  { scene, scripts, collisionModels = NO_COLLISION_MODELS }: BakeSources,
  axes: Axes,
): Section[] {
  const { level, catalog } = scene;
  const { definitions } = catalog;
  return [
    ...settingsSections(level, axes),
    ...terrainSections(scene, axes),
    ...placedDoodads(scene, axes).map(([kind, { positions, quaternions, scales }]) =>
      section('doodads', kind, {
        position: numbers('f32', positions, 3),
        quaternion: numbers('f32', quaternions, 4),
        scale: numbers('f32', scales),
      }),
    ),
    ...coverSections(scene, axes),
    ...entitySections(scene, axes),
    ...collisionSections(scene, collisionModels, axes),
    ...graphSections(scene, axes),
    ...[...scripts].map(scriptSection),
    section('definitions', '', {
      kind: texts(definitions.map(({ kind }) => kind)),
      name: texts(definitions.map(({ name }) => name)),
      parts: jsons(definitions.map(({ parts }) => parts)),
      components: jsons(definitions.map(({ components }) => components)),
    }),
    playSection(scene),
  ];
}
