import { WebIO, type Material, type Node } from '@gltf-transform/core';
import { EXTTextureWebP, KHRTextureTransform } from '@gltf-transform/extensions';
import {
  Camera,
  Light,
  Mesh,
  PropertyBinding,
  SkinnedMesh,
  type AnimationClip,
  type MeshPhongMaterial,
  type Object3D,
} from 'three';
import { inFile } from '../../base/errors';
import { readBytes, type Files } from '../../base/files';
import { stemOf } from '../../base/paths';
import { checkGeometry } from '../models/checkGeometry';
import { mimeTypeOf } from '../models/images';
import { ModelBuilder } from '../models/modelBuilder';
import { readTexture } from '../models/readTexture';
import { cornersByMaterial, convertPrimitive } from './fbxGeometry';
import { convertMaterial, type ImageOf } from './fbxMaterials';
import { embeddedImage, parseFbx } from './parseFbx';

/** An FBX states its unit in centimetres. */
const METRES_PER_UNIT = 0.01;
const CHANNELS = new Map<string, 'translation' | 'rotation' | 'scale'>([
  ['position', 'translation'],
  ['quaternion', 'rotation'],
  ['scale', 'scale'],
]);

/** Copies the loader's scene into a glTF document. */
class Converter {
  readonly builder = new ModelBuilder();
  private readonly nodes = new Map<Object3D, Node>();
  private readonly materials = new Map<MeshPhongMaterial, Material>();

  constructor(
    private readonly imageOf: ImageOf,
    private readonly warn: (message: string) => void,
  ) {}

  async convert(scene: Object3D, name: string): Promise<void> {
    const { document } = this.builder;
    const size = METRES_PER_UNIT * (scene.userData.unitScaleFactor ?? 1);
    const root = document.createNode(name).setScale([size, size, size]).addChild(this.node(scene));
    document.getRoot().setDefaultScene(document.createScene(name).addChild(root));
    for (const [object, node] of this.nodes) {
      if (object instanceof Mesh) await this.addMesh(object, node);
      if (object instanceof SkinnedMesh && node.getMesh()) this.addSkin(object, node);
    }
    for (const clip of scene.animations) this.addAnimation(scene, clip);
  }

  private node(object: Object3D): Node {
    const node = this.builder.document
      .createNode(object.userData.originalName ?? object.name)
      .setTranslation(object.position.toArray())
      .setRotation(object.quaternion.normalize().toArray())
      .setScale(object.scale.toArray());
    this.nodes.set(object, node);
    for (const child of object.children)
      if (child.children.length > 0 || !(child instanceof Light || child instanceof Camera))
        node.addChild(this.node(child));
    return node;
  }

  private async addMesh(object: Mesh, node: Node): Promise<void> {
    const { builder, materials } = this;
    const sources = [object.material].flat() as MeshPhongMaterial[];
    for (const [index, corners] of cornersByMaterial(object.geometry)) {
      const source = sources[index] ?? sources[0];
      if (!materials.has(source)) {
        materials.set(source, await convertMaterial(builder, source, this.imageOf));
        if (source.alphaMap && source.alphaMap.userData.file !== source.map?.userData.file)
          this.warn(
            `The opacity map of "${source.name}" is left out. Put it in the colour map's alpha.`,
          );
      }
      if (!node.getMesh()) node.setMesh(builder.document.createMesh(node.getName()));
      node
        .getMesh()!
        .addPrimitive(convertPrimitive(builder, object.geometry, corners, materials.get(source)!));
    }
  }

  private addSkin({ skeleton, bindMatrix }: SkinnedMesh, node: Node): void {
    const { builder } = this;
    const joints = skeleton?.bones.map((bone) => this.nodes.get(bone));
    if (!joints?.length || joints.includes(undefined))
      return this.warn(`The skin of "${node.getName()}" lacks a bone, and is left out.`);
    const inverses = skeleton.boneInverses.flatMap((inverse) =>
      inverse.clone().multiply(bindMatrix).toArray(),
    );
    const skin = builder.document
      .createSkin()
      .setInverseBindMatrices(builder.accessor('MAT4', new Float32Array(inverses)));
    for (const joint of joints) skin.addJoint(joint!);
    node.setSkin(skin);
  }

  private addAnimation(scene: Object3D, { name, tracks }: AnimationClip): void {
    const { builder } = this;
    const { document } = builder;
    const animation = document.createAnimation(name);
    const moved = new Set<string>();
    for (const track of tracks) {
      const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
      const node = this.nodes.get(PropertyBinding.findNode(scene, nodeName) as Object3D);
      const path = CHANNELS.get(propertyName);
      if (!path) this.warn(`The blend shape keys of the animation "${name}" are left out.`);
      if (!path || !node || moved.has(track.name)) continue;
      moved.add(track.name);
      // glTF wants times that rise, from 0 or later.
      const keys = [...track.times.keys()].filter(
        (at) => track.times[at] >= 0 && track.times[at] !== track.times[at + 1],
      );
      if (keys.length === 0) continue;
      const width = track.getValueSize();
      const values = keys.flatMap((at) => [...track.values.subarray(at * width, (at + 1) * width)]);
      const sampler = document
        .createAnimationSampler()
        .setInput(
          builder.accessor(
            'SCALAR',
            Float32Array.from(keys, (at) => track.times[at]),
          ),
        )
        .setOutput(builder.accessor(width === 4 ? 'VEC4' : 'VEC3', new Float32Array(values)));
      const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
    if (animation.listChannels().length === 0) animation.dispose();
  }
}

/** An FBX file as a `.glb` in metres, with its textures, skins and animations. */
export async function convertFbx(
  files: Files,
  path: string,
  warn: (message: string) => void,
): Promise<Uint8Array> {
  const bytes = await readBytes(files, path);
  const scene = inFile(path, () => parseFbx(bytes, warn));
  const images = new Map<string, Uint8Array | undefined>();
  const imageOf: ImageOf = async (file) => {
    if (!images.has(file)) {
      const image = (await embeddedImage(file)) ?? (await readTexture({ files, warn }, path, file));
      const isShown = image && mimeTypeOf(image);
      if (image && !isShown)
        warn('An embedded texture is not a PNG, JPEG or WebP image, and is left out.');
      images.set(file, isShown ? image : undefined);
    }
    return images.get(file);
  };
  const converter = new Converter(imageOf, warn);
  await converter.convert(scene, stemOf(path));
  const { document } = converter.builder;
  document.getRoot().getAsset().generator = 'Hillfort';
  inFile(path, () => checkGeometry(document));
  return new WebIO()
    .registerExtensions([EXTTextureWebP, KHRTextureTransform])
    .writeBinary(document);
}
