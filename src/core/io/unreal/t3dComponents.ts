import { RADIANS } from '../../base/math/scalar';
import type { Transform, Vec3 } from '../../base/math/transform';
import { isObject, own } from '../../records/json';
import { isNumber, isString, type Properties } from './actor';
import { linearOfByte } from '../exporting/colors';
import { nameOfReference, pathOfReference } from './t3dSyntax';
import { transformOfRotator } from './transforms';

const KINDS: Readonly<Record<string, string>> = {
  SceneComponent: 'scene',
  ArrowComponent: 'scene',
  BillboardComponent: 'scene',
  StaticMeshComponent: 'mesh',
  SkeletalMeshComponent: 'skeletalMesh',
  PointLightComponent: 'pointLight',
  SpotLightComponent: 'spotLight',
  DirectionalLightComponent: 'directionalLight',
  BoxComponent: 'box',
  SphereComponent: 'sphere',
  CapsuleComponent: 'capsule',
  CameraComponent: 'camera',
  CineCameraComponent: 'camera',
  SpringArmComponent: 'springArm',
  SkyLightComponent: 'skyLight',
};

export const kindOfClass = (className: string): string => own(KINDS, className) ?? className;

/** Members that are left out hold their default. One that is not a number does too, and the whole is kept. */
function takeStruct(
  properties: Properties,
  name: string,
  keys: readonly string[],
  usual: number,
): Vec3 {
  const struct = properties.take(name, isObject) ?? {};
  const understood = Object.entries(struct).every(
    ([key, value]) => keys.includes(key) && isNumber(value),
  );
  if (!understood) properties.put(name, struct);
  return keys.map((key) => (isNumber(struct[key]) ? struct[key] : usual)) as Vec3;
}

const XYZ = ['X', 'Y', 'Z'];

export const takeTransform = (properties: Properties): Transform =>
  transformOfRotator(
    takeStruct(properties, 'RelativeLocation', XYZ, 0),
    takeStruct(properties, 'RelativeRotation', ['Pitch', 'Yaw', 'Roll'], 0),
    takeStruct(properties, 'RelativeScale3D', XYZ, 1),
  );

const ABSOLUTE_FLAGS = {
  position: 'bAbsoluteLocation',
  quaternion: 'bAbsoluteRotation',
  scale: 'bAbsoluteScale',
} as const;

export const takeAbsolute = (properties: Properties): (keyof Transform)[] =>
  (Object.keys(ABSOLUTE_FLAGS) as (keyof Transform)[]).filter((part) =>
    properties.take(ABSOLUTE_FLAGS[part], (value) => value === true),
  );

/** Unreal's own factor between its unitless intensity and candela. */
const UNITLESS_PER_CANDELA = 625;
const isUnit = (value: unknown): value is string =>
  value === 'Candelas' || value === 'Lumens' || value === 'Unitless';

function translateLight(kind: string, properties: Properties): void {
  const color = takeStruct(properties, 'LightColor', ['R', 'G', 'B', 'A'], 255);
  properties.put('Color', color.map(linearOfByte));
  const intensity = properties.take('Intensity', isNumber);
  const unit = properties.take('IntensityUnits', isUnit);
  const cone = properties.take('OuterConeAngle', isNumber);
  properties.put('OuterConeAngle', cone);
  if (intensity === undefined) return;
  const halfAngle = kind === 'spotLight' ? Math.max(cone ?? 44, 1) : 180;
  const steradians = 2 * Math.PI * (1 - Math.cos(Math.min(halfAngle, 180) * RADIANS));
  const isPlain = kind === 'directionalLight' || unit === 'Candelas';
  properties.put(
    'Intensity',
    intensity / (isPlain ? 1 : unit === 'Lumens' ? steradians : UNITLESS_PER_CANDELA),
  );
}

const RENAMED = {
  SphereRadius: 'Radius',
  CapsuleRadius: 'Radius',
  CapsuleHalfHeight: 'HalfHeight',
  FieldOfView: 'FOV',
};

/** Rewrites a component's properties in the names and units of the JSON export. */
export function translate(kind: string, properties: Properties): void {
  if (kind === 'mesh' || kind === 'skeletalMesh') {
    const [mesh] = ['StaticMesh', 'SkeletalMeshAsset', 'SkinnedAsset', 'SkeletalMesh'].flatMap(
      (name) => properties.take(name, isString) ?? [],
    );
    if (mesh === undefined || mesh === 'None') return;
    properties.put('ContentPath', pathOfReference(mesh));
    properties.put('Mesh', nameOfReference(mesh));
  } else if (/^(point|spot|directional)Light$/.test(kind)) {
    translateLight(kind, properties);
  } else if (kind === 'box') {
    const extent = properties.take('BoxExtent', isObject);
    properties.put('Bounds', extent && { x: extent.X ?? 32, y: extent.Y ?? 32, z: extent.Z ?? 32 });
  } else if (['sphere', 'capsule', 'camera'].includes(kind)) {
    for (const [name, renamed] of Object.entries(RENAMED))
      properties.put(renamed, properties.take(name, isNumber));
  }
}
