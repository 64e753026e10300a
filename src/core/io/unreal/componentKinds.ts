import { round4 } from '../../base/math/scalar';
import { isObject, type JsonObject } from '../../records/json';
import { presets } from '../exporting/axes';
import { hexOfLinear } from '../exporting/colors';
import { isNumber, isString, type Properties } from './actor';

export type Converted = JsonObject & { readonly type: string };

/** Takes what it understands of a component's properties. Where they are silent, Unreal's defaults hold. */
type Convert = (properties: Properties, actorClass: string) => Converted;

const within =
  (low: number, high: number) =>
  (value: unknown): value is number =>
    isNumber(value) && value >= low && value <= high;
const isAmount = within(0, Infinity);
const isColor = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length >= 3 && value.every(isAmount);
const isExtent = (value: unknown): value is { x: number; y: number; z: number } =>
  isObject(value) && [value.x, value.y, value.z].every(isAmount);

const metres = (centimetres: number): number => round4(centimetres / presets.unreal.unitsPerMetre);

const mesh =
  (type: string): Convert =>
  (properties) => {
    const [name, path] = ['Mesh', 'ContentPath'].map((key) => properties.take(key, isString));
    const isHidden = properties.take('Visible', (value) => value === false) === false;
    return { type, asset: path || name || '', ...(isHidden && { visible: false }) };
  };

const light =
  (kind: string): Convert =>
  (properties) => {
    const color = properties.take('Color', isColor) ?? [1, 1, 1];
    // A colour cannot be brighter than white, so the intensity takes over the excess.
    const excess = Math.max(1, ...color.slice(0, 3));
    const angle = (name: string, usual: number): number =>
      round4(properties.take(name, within(0, 90)) ?? usual);
    return {
      type: 'light',
      kind,
      color: hexOfLinear(color.map((part) => part / excess)),
      intensity: round4(
        excess * (properties.take('Intensity', isAmount) ?? (kind === 'directional' ? 10 : 8)),
      ),
      ...(kind !== 'directional' && {
        range: metres(properties.take('AttenuationRadius', isAmount) ?? 1000),
      }),
      ...(kind === 'spot' && {
        innerAngle: angle('InnerConeAngle', 0),
        outerAngle: angle('OuterConeAngle', 44),
      }),
    };
  };

const isTrigger = (actorClass: string): boolean =>
  /^Trigger(Box|Sphere|Capsule|Volume)$/.test(actorClass);

/** Unreal's trigger actors have larger shapes than its bare components. */
const shape =
  (name: string, fields: (properties: Properties, usual?: number) => JsonObject): Convert =>
  (properties, actorClass) => ({
    type: isTrigger(actorClass) ? 'trigger' : 'collider',
    shape: name,
    ...fields(properties, isTrigger(actorClass) ? 40 : undefined),
  });

const capsule = shape('capsule', (properties, usual = 22) => ({
  radius: metres(properties.take('Radius', isAmount) ?? usual),
  height: metres(2 * (properties.take('HalfHeight', isAmount) ?? 2 * usual)),
}));

/** The kinds of Unreal component that have a counterpart here. Any other becomes a type of its own name. */
export const componentKinds: Readonly<Record<string, Convert>> = {
  scene: () => ({ type: 'scene' }),
  mesh: mesh('mesh'),
  // Its instances become entities of their own.
  instancedMesh: () => ({ type: 'scene' }),
  skeletalMesh: mesh('skeletalMesh'),
  pointLight: light('point'),
  spotLight: light('spot'),
  directionalLight: light('directional'),
  box: shape('box', (properties, usual = 32) => {
    const { x, y, z } = properties.take('Bounds', isExtent) ?? { x: usual, y: usual, z: usual };
    return { size: [x, z, y].map((half) => metres(2 * half)) };
  }),
  sphere: shape('sphere', (properties, usual = 32) => ({
    radius: metres(properties.take('Radius', isAmount) ?? usual),
  })),
  capsule: (properties, actorClass) =>
    actorClass === 'PlayerStart' ? { type: 'playerStart' } : capsule(properties, actorClass),
  camera: (properties) => ({
    type: 'camera',
    fov: round4(properties.take('FOV', within(1, 179)) ?? 90),
  }),
};
