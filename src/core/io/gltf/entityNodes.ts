import type { Camera, Node } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { camera } from '../../model/components/builtIn/camera';
import { light } from '../../model/components/builtIn/light';
import type { FieldsOf } from '../../model/components/componentType';
import { childrenOf } from '../../model/level/entities';
import { clamp, RADIANS } from '../../base/math/scalar';
import { compose, IDENTITY, type Transform } from '../../base/math/transform';
import { sameValue } from '../../records/json';
import { compareText } from '../../base/text';
import type { Scene } from '../../scene/level/scene';
import { linearOfHex } from '../exporting/colors';
import type { ColliderNodes } from './colliderNodes';
import type { GltfWriter } from './gltfWriter';
import { solidSurfaces } from './solidSurfaces';

/** glTF wants a camera's angle from top to bottom, so a shape of screen has to be assumed. */
const ASPECT = 16 / 9;

export function addLight(
  { document }: GltfWriter,
  node: Node,
  fields: Partial<FieldsOf<typeof light>>,
): void {
  const {
    kind = 'directional',
    color = '#ffffff',
    intensity = 1,
    range,
    innerAngle = 0,
    outerAngle = 45,
  } = fields;
  const source = document.createExtension(KHRLightsPunctual).createLight(node.getName());
  source.setType(kind).setColor(linearOfHex(color)).setIntensity(intensity);
  if (kind !== 'directional' && range) source.setRange(range);
  const outer = clamp(outerAngle, 0.1, 89.999);
  if (kind === 'spot')
    source
      .setOuterConeAngle(outer * RADIANS)
      .setInnerConeAngle(Math.min(innerAngle, outer - 0.01) * RADIANS);
  node.setExtension(KHRLightsPunctual.EXTENSION_NAME, source);
}

const cameraOf = (
  { document }: GltfWriter,
  name: string,
  { fov, near, far }: FieldsOf<typeof camera>,
): Camera =>
  document
    .createCamera(name)
    .setAspectRatio(ASPECT)
    .setYFov(2 * Math.atan(Math.tan((fov * RADIANS) / 2) / ASPECT))
    .setZNear(near)
    .setZFar(Math.max(far, 2 * near));

interface Parent {
  readonly node: Node;
  readonly world: Transform;
}

/** Under an uneven scale, glTF shears a turned child and we do not. */
const wouldShear = ({ scale: [x, y, z] }: Transform, child: Transform): boolean =>
  (x !== y || y !== z) && Math.abs(child.quaternion[3]) !== 1;

/** A node for each entity, with its components as extras, and below it its meshes, shapes, lights and cameras. */
export async function addEntities(
  writer: GltfWriter,
  group: Node,
  scene: Scene,
  colliders: ColliderNodes,
): Promise<void> {
  const { level, entities } = scene;
  const attach = (parent: Parent, name: string, local: Transform): Parent => {
    const world = compose(parent.world, local);
    const node = wouldShear(parent.world, local)
      ? writer.node(group, name, world)
      : writer.node(parent.node, name, local);
    return { node, world };
  };
  const queue = entities
    .sorted()
    .filter(([, { parent }]) => parent === undefined)
    .map(([id]) => ({ id, parent: { node: group, world: IDENTITY } }));

  for (const { id, parent } of queue) {
    const entity = entities.get(id)!;
    const { name, local, world, record, archetype, instance } = entity;
    const body = colliders.addFallingBody(group, entity);
    const own = body
      ? { node: writer.node(body, name, { ...IDENTITY, scale: world.scale }), world }
      : attach(parent, name, local);
    own.node.setExtras({
      id,
      object: record.object,
      prefab: record.prefab,
      instance,
      parent: record.parent,
      tags: record.tags,
      components: archetype.complete,
    });
    const solids = await solidSurfaces(writer.looks, scene, id);
    if (solids.length > 0) own.node.setMesh(writer.mesh(name, solids));
    for (const visual of archetype.visuals('game')) {
      const fits = !own.node.getMesh() && sameValue(visual.transform, IDENTITY);
      (fits ? own : attach(own, visual.name, visual.transform)).node.setMesh(
        await writer.meshOf(visual),
      );
    }
    if (!body) colliders.addColliders(own.node, entity);
    colliders.addTriggers(own.node, entity);
    for (const { id, fields, transform } of archetype.ofType(light))
      addLight(writer, attach(own, id, transform).node, fields);
    for (const { id, fields, transform } of archetype.ofType(camera))
      attach(own, id, transform).node.setCamera(cameraOf(writer, id, fields));
    for (const child of childrenOf(level, id).sort(compareText))
      queue.push({ id: child, parent: own });
  }
}
