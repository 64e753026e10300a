import type { Animation, AnimationChannel, Node, Primitive } from '@gltf-transform/core';
import {
  AnimationClip,
  AnimationMixer,
  Bone,
  BufferAttribute,
  Group,
  InterpolateDiscrete,
  InterpolateLinear,
  Matrix4,
  Mesh,
  NumberKeyframeTrack,
  QuaternionKeyframeTrack,
  Skeleton,
  SkinnedMesh,
  VectorKeyframeTrack,
  type BufferGeometry,
  type KeyframeTrack,
  type Object3D,
} from 'three';
import {
  clipName,
  floatsOf,
  geometryOf,
  instanceMatrices,
  morphWeightsOf,
  shownNodes,
} from '../../core/io/models';
import { bufferGeometryOf } from './model';
import type { LoadedModel } from './modelFiles';

const TRACKS = {
  translation: [VectorKeyframeTrack, 'position'],
  rotation: [QuaternionKeyframeTrack, 'quaternion'],
  scale: [VectorKeyframeTrack, 'scale'],
  weights: [NumberKeyframeTrack, 'morphTargetInfluences'],
} as const;

/** One copy of a model with its nodes, skins and morph targets, which can play the model's clips. */
export class AnimatedModel {
  readonly object = new Group();
  readonly clips: AnimationClip[] = [];
  private readonly mixer = new AnimationMixer(this.object);
  private readonly bones = new Map<Node, Object3D>();
  private readonly meshes = new Map<Node, Mesh[]>();

  static async of(source: NonNullable<LoadedModel['animated']>): Promise<AnimatedModel> {
    const { document, materialOf } = source;
    const model = new AnimatedModel();
    for (const node of shownNodes(document)) {
      model.boneOf(node);
      for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
        const hasColors = primitive.getAttribute('COLOR_0') !== null;
        const material = await materialOf(primitive.getMaterial()!, hasColors);
        for (const mesh of model.addMeshes(node, primitive))
          Object.assign(mesh, { material, castShadow: true, receiveShadow: true });
      }
    }
    const animations = document.getRoot().listAnimations();
    model.clips.push(...animations.map((animation, index) => model.clipOf(animation, index)));
    return model;
  }

  /** Loops a clip. With any other name, it returns to the rest pose. */
  play(name: string | undefined): void {
    this.mixer.stopAllAction();
    const clip = this.clips.find((each) => each.name === name);
    if (clip) this.mixer.clipAction(clip).play();
  }

  advance(seconds: number): void {
    this.mixer.update(seconds);
  }

  /** The materials stay, since they belong to the model's file. */
  dispose(): void {
    this.object.removeFromParent();
    for (const mesh of [...this.meshes.values()].flat()) {
      mesh.geometry.dispose();
      if (mesh instanceof SkinnedMesh) mesh.skeleton.dispose();
    }
  }

  private boneOf(node: Node): Object3D {
    if (this.bones.has(node)) return this.bones.get(node)!;
    const bone = Object.assign(new Bone(), { name: node.getName() });
    bone.position.fromArray(node.getTranslation());
    bone.quaternion.fromArray(node.getRotation());
    bone.scale.fromArray(node.getScale());
    const parent = node.getParentNode();
    (parent ? this.boneOf(parent) : this.object).add(bone);
    this.bones.set(node, bone);
    return bone;
  }

  private addMeshes(node: Node, primitive: Primitive): Mesh[] {
    const plain = geometryOf(primitive);
    if (plain.indices!.length === 0) return [];
    const geometry = bufferGeometryOf(plain, (vertices) => addMovers(vertices, primitive));
    const skin = geometry.hasAttribute('skinIndex') ? node.getSkin() : null;
    const meshes = instanceMatrices(node).map((matrix) => {
      const mesh = skin ? new SkinnedMesh(geometry) : new Mesh(geometry);
      mesh.applyMatrix4(new Matrix4().fromArray(matrix as number[]));
      mesh.morphTargetInfluences &&= mesh.morphTargetInfluences.map(
        (_, index) => morphWeightsOf(node)[index] ?? 0,
      );
      // Its bounds are those of one pose.
      mesh.frustumCulled = false;
      if (!skin || !(mesh instanceof SkinnedMesh)) return mesh;
      const [joints, stored] = [skin.listJoints(), skin.getInverseBindMatrices()];
      const inverses = joints.map((_, index) =>
        stored ? new Matrix4().fromArray(stored.getElement<number[]>(index, [])) : new Matrix4(),
      );
      const bones = joints.map((joint) => this.boneOf(joint) as Bone);
      mesh.normalizeSkinWeights();
      mesh.bind(new Skeleton(bones, inverses), new Matrix4());
      return mesh;
    });
    for (const mesh of meshes) this.boneOf(node).add(mesh);
    this.meshes.set(node, [...(this.meshes.get(node) ?? []), ...meshes]);
    return meshes;
  }

  private clipOf(animation: Animation, index: number): AnimationClip {
    const tracks = animation.listChannels().flatMap((channel) => this.tracksOf(channel));
    return new AnimationClip(clipName(animation.getName(), index), -1, tracks);
  }

  private tracksOf(channel: AnimationChannel): KeyframeTrack[] {
    const [node, path] = [channel.getTargetNode(), channel.getTargetPath()];
    const sampler = channel.getSampler();
    const [input, output] = [sampler?.getInput(), sampler?.getOutput()];
    if (!node || !path || !TRACKS[path] || !input?.getCount() || !output) return [];
    const times = floatsOf(input);
    let values = floatsOf(output);
    const kind = sampler!.getInterpolation();
    // A spline has a tangent on either side of each key. Its keys alone are joined by lines.
    const width = values.length / times.length / 3;
    if (kind === 'CUBICSPLINE') values = values.filter((_, at) => Math.floor(at / width) % 3 === 1);
    const [Track, property] = TRACKS[path];
    const targets = path === 'weights' ? (this.meshes.get(node) ?? []) : [this.boneOf(node)];
    const interpolation = kind === 'STEP' ? InterpolateDiscrete : InterpolateLinear;
    return targets.map(
      ({ uuid }) => new Track(`${uuid}.${property}`, times, values, interpolation),
    );
  }
}

/** Adds what moves a primitive's vertices: its joints with their weights, and its morph targets. */
function addMovers(geometry: BufferGeometry, primitive: Primitive): void {
  const [joints, weights] = ['JOINTS_0', 'WEIGHTS_0'].map((name) => primitive.getAttribute(name));
  if (joints && weights)
    geometry
      .setAttribute('skinIndex', new BufferAttribute(new Uint16Array(joints.getArray()!), 4))
      .setAttribute('skinWeight', new BufferAttribute(floatsOf(weights).slice(), 4));
  const targets = primitive.listTargets();
  if (targets.length === 0) return;
  const { length } = geometry.getAttribute('position').array;
  geometry.morphTargetsRelative = true;
  geometry.morphAttributes.position = targets.map((target) => {
    const offsets = target.getAttribute('POSITION');
    return new BufferAttribute(offsets ? floatsOf(offsets) : new Float32Array(length), 3);
  });
}
