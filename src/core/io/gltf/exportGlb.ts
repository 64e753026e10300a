import type { mat4 as Matrix, Node } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { environmentOf, settingsOf, type Level } from '../../model/level/level';
import { IDENTITY, quaternionOf, roundVec3, type Quat, type Vec3 } from '../../base/math/transform';
import { stemOf } from '../../base/paths';
import { count } from '../../base/words';
import type { Scene } from '../../scene/level/scene';
import { placedNodes } from '../../scene/links/sceneGraph';
import { pointIn, presets, type Axes } from '../exporting/axes';
import { placedDoodads, type Instances } from '../exporting/placedDoodads';
import type { Sources } from '../exporting/sources';
import { glbTargets, type TargetName } from '../exporting/targets';
import { loadCollisionModels } from '../models/loadCollision';
import type { LoadDraco } from '../models/readModel';
import { ColliderNodes } from './colliderNodes';
import { addEntities, addLight } from './entityNodes';
import { GltfWriter } from './gltfWriter';
import { groundSurfaces, wallSurfaces, waterSurfaces } from './landSurfaces';
import { writeGlb } from './writeGlb';

export interface GlbOptions {
  readonly axes: Axes;
  /** Without it, each doodad is a node of its own. */
  readonly instancing: boolean;
  readonly target?: TargetName;
  readonly loadDraco: LoadDraco;
  warn(message: string): void;
}

const vectorAt = (values: Float32Array, index: number, width: number): number[] => [
  ...values.subarray(index * width, (index + 1) * width),
];

/** The node stands at the first doodad, which is all that an importer without instancing shows. */
function instance(
  writer: GltfWriter,
  node: Node,
  { count, positions, quaternions, scales }: Instances,
): void {
  const instances = writer.document
    .createExtension(EXTMeshGPUInstancing)
    .createInstancedMesh()
    .setAttribute(
      'TRANSLATION',
      writer.accessor(
        'VEC3',
        positions.map((value, at) => value - positions[at % 3]),
      ),
    )
    .setAttribute('ROTATION', writer.accessor('VEC4', quaternions))
    .setAttribute(
      'SCALE',
      writer.accessor(
        'VEC3',
        new Float32Array(3 * count).map((_, at) => scales[Math.floor(at / 3)]),
      ),
    );
  node
    .setTranslation(vectorAt(positions, 0, 3) as Vec3)
    .setExtension(EXTMeshGPUInstancing.EXTENSION_NAME, instances);
}

async function addDoodads(
  writer: GltfWriter,
  group: Node,
  scene: Scene,
  instancing: boolean,
): Promise<void> {
  for (const [kind, instances] of placedDoodads(scene, presets.gltf)) {
    const mesh = await writer.meshOf({ source: 'doodad', name: kind });
    const ofKind = writer.node(group, kind);
    if (instancing) instance(writer, ofKind.setMesh(mesh), instances);
    const most = writer.target?.doodadsInGroup ?? Infinity;
    for (let index = 0, parent = ofKind; !instancing && index < instances.count; index++) {
      if (instances.count > most && index % most === 0)
        parent = writer.node(ofKind, `${kind} from ${index + 1}`);
      const size = instances.scales[index];
      const position = vectorAt(instances.positions, index, 3) as Vec3;
      const quaternion = vectorAt(instances.quaternions, index, 4) as Quat;
      writer
        .node(parent, `${kind} ${index + 1}`, { position, quaternion, scale: [size, size, size] })
        .setMesh(mesh);
    }
  }
}

function addSun(writer: GltfWriter, root: Node, level: Level): void {
  const { frontAzimuth, frontElevation, frontColor, frontBrightness } = environmentOf(level);
  const quaternion = quaternionOf([-frontElevation, 180 - frontAzimuth, 0]);
  addLight(writer, writer.node(root, 'Sun', { ...IDENTITY, quaternion }), {
    color: frontColor,
    intensity: frontBrightness,
  });
}

const extrasOf = ({ level, catalog, graphs }: Scene): Record<string, unknown> => ({
  settings: settingsOf(level),
  environment: environmentOf(level),
  graphs: graphs.map((graph) => ({
    kind: graph.kind,
    nodes: placedNodes(level, catalog, graph).map(({ id, world, properties }) => ({
      ...level.graphNodes.get(id),
      ...properties,
      id,
      position: roundVec3(world.position),
    })),
  })),
});

/** One mirrored and scaled root takes the whole scene to another engine's axes. */
function matrixInto(axes: Axes): Matrix {
  const columns = [0, 1, 2].map((axis) => pointIn(axes, IDENTITY.position.with(axis, 1) as Vec3));
  return [...columns.flatMap((column) => [...column, 0]), 0, 0, 0, 1] as Matrix;
}

export async function exportGlb(sources: Sources, options: GlbOptions): Promise<Uint8Array> {
  const { scene, files } = sources;
  const { level } = scene;
  const context = { files, ...options };
  const target = options.target && glbTargets[options.target];
  const writer = new GltfWriter(context, sources.catalog, target);
  const colliders = new ColliderNodes(writer, scene, await loadCollisionModels(context, scene));
  const { document } = writer;
  const name = settingsOf(level).name || stemOf(sources.file);
  const root = document
    .createNode(writer.nodeName(name))
    .setMatrix(matrixInto(options.axes))
    .setExtras(extrasOf(scene));
  document.getRoot().setDefaultScene(document.createScene(name).addChild(root));

  const tiles = Array.from(await groundSurfaces(scene, files), (tile, index) =>
    writer.mesh(`Terrain ${index + 1}`, [tile]),
  );
  const terrain = tiles.length > 0 ? writer.node(root, 'Terrain') : root;
  for (const tile of tiles) writer.node(terrain, tile.getName()).setMesh(tile);
  for (const [name, surfaces] of Object.entries({
    Water: waterSurfaces(level),
    Walls: wallSurfaces(scene),
  }))
    if (surfaces.length > 0) writer.node(root, name).setMesh(writer.mesh(name, surfaces));
  const instancing = options.instancing && (target?.readsInstances ?? true);
  await addDoodads(writer, writer.node(root, 'Doodads'), scene, instancing);
  await addEntities(writer, writer.node(root, 'Entities'), scene, colliders);
  addSun(writer, root, level);
  colliders.addGround(root, tiles);
  colliders.addWalls(root);
  return writeGlb(document);
}

/** What to tell someone who named no target, if an importer could lose doodads. */
export function instancingNote(
  scene: Scene,
  { instancing, target }: GlbOptions,
): string | undefined {
  if (target || !instancing) return undefined;
  const kinds = placedDoodads(scene, presets.gltf);
  const total = kinds.reduce((sum, [, instances]) => sum + instances.count, 0);
  if (total === kinds.length) return undefined;
  return `with ${count(total, 'doodad')} as instances. Godot 4.6, Blender 3.4 and assimp show only one of each kind: use --for godot, --for blender or --no-instancing`;
}
