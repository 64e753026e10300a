import { RADIANS } from '../../base/math/scalar';
import type { Transform, Vec3 } from '../../base/math/transform';
import { isObject, type Json } from '../../records/json';
import { isNumber, isString, type Properties } from './actor';
import { linearOfByte } from '../exporting/colors';
import { pathOfReference } from './t3dSyntax';
import { transformOfMatrix, transformOfRotator } from './transforms';

/** Members that are left out hold their default. One that is not a number does too, and the whole is kept. */
function takeStruct(
  properties: Properties,
  name: string,
  keys: readonly string[],
  usual: readonly number[],
): Vec3 {
  const struct = properties.take(name, isObject) ?? {};
  const understood = Object.entries(struct).every(
    ([key, value]) => keys.includes(key) && isNumber(value),
  );
  if (!understood) properties.put(name, struct);
  return keys.map((key, i) => (isNumber(struct[key]) ? struct[key] : usual[i])) as Vec3;
}

const XYZ = ['X', 'Y', 'Z'];

export const takeTransform = (properties: Properties, usualRotator: Vec3 = [0, 0, 0]): Transform =>
  transformOfRotator(
    takeStruct(properties, 'RelativeLocation', XYZ, [0, 0, 0]),
    takeStruct(properties, 'RelativeRotation', ['Pitch', 'Yaw', 'Roll'], usualRotator),
    takeStruct(properties, 'RelativeScale3D', XYZ, [1, 1, 1]),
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
  const color = takeStruct(properties, 'LightColor', ['R', 'G', 'B', 'A'], [255, 255, 255, 255]);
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

/** A new cine camera has a 35 mm lens on a sensor of this width. */
const [USUAL_FOCAL_LENGTH, USUAL_SENSOR_WIDTH] = [35, 23.76];

/** Gives a cine camera the field of view of its lens, unless Unreal has written that out. */
export function translateLens(properties: Properties): void {
  const focalLength = properties.take('CurrentFocalLength', isNumber);
  const filmback =
    properties.take('Filmback', isObject) ?? properties.take('FilmbackSettings', isObject);
  const sensorWidth = isNumber(filmback?.SensorWidth) ? filmback.SensorWidth : USUAL_SENSOR_WIDTH;
  if (properties.names().includes('FieldOfView')) return;
  const halfAngle = Math.atan(sensorWidth / 2 / (focalLength ?? USUAL_FOCAL_LENGTH));
  properties.put('FieldOfView', (2 * halfAngle) / RADIANS);
}

const PLANES = ['XPlane', 'YPlane', 'ZPlane', 'WPlane'];

/** Members that are left out are those of the identity. */
function matrixOfInstance(instance: Json): Json[] {
  const transform = isObject(instance) && isObject(instance.Transform) ? instance.Transform : {};
  return PLANES.flatMap((name, row) => {
    const plane = isObject(transform[name]) ? transform[name] : {};
    return [...XYZ, 'W'].map((axis, column) => plane[axis] ?? Number(row === column));
  });
}

/** An instanced mesh's instances. One that holds something other than numbers is kept instead. */
export function takeInstances(properties: Properties): Transform[] {
  const isAnything = (value: unknown): value is Json => value !== undefined;
  const entries = properties
    .names()
    .filter((name) => /^PerInstanceSMData(\(\d+\))?$/.test(name))
    .flatMap((name) => properties.take(name, isAnything) ?? []);
  const matrices = entries.map(matrixOfInstance);
  const isSound = (matrix: Json[]): matrix is number[] => matrix.every(isNumber);
  properties.put(
    'PerInstanceSMData',
    entries.filter((_, i) => !isSound(matrices[i])),
  );
  return matrices.filter(isSound).map(transformOfMatrix);
}

export const takeFlag = (properties: Properties, name: string): boolean | undefined =>
  properties.take(name, (value) => typeof value === 'boolean');

export const isMeshKind = (kind: string): boolean =>
  ['mesh', 'instancedMesh', 'skeletalMesh'].includes(kind);

const RENAMED = {
  SphereRadius: 'Radius',
  CapsuleRadius: 'Radius',
  CapsuleHalfHeight: 'HalfHeight',
  FieldOfView: 'FOV',
};

/** Rewrites a component's properties in the names and units of the JSON export. */
export function translate(kind: string, properties: Properties): void {
  if (isMeshKind(kind)) {
    const [hidden, visible] = ['bHiddenInGame', 'bVisible'].map((name) =>
      takeFlag(properties, name),
    );
    if (hidden || visible === false) properties.put('Visible', false);
    const [mesh] = ['StaticMesh', 'SkeletalMeshAsset', 'SkinnedAsset', 'SkeletalMesh'].flatMap(
      (name) => properties.take(name, isString) ?? [],
    );
    if (mesh === undefined || mesh === 'None') return;
    properties.put('ContentPath', pathOfReference(mesh));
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
