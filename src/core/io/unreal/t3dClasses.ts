import type { Vec3 } from '../../base/math/transform';
import { own } from '../../records/json';
import type { Properties } from './actor';

// What T3D leaves unsaid because the engine's classes say it.

const KINDS: Readonly<Record<string, string>> = {
  SceneComponent: 'scene',
  ArrowComponent: 'scene',
  BillboardComponent: 'scene',
  StaticMeshComponent: 'mesh',
  InstancedStaticMeshComponent: 'instancedMesh',
  HierarchicalInstancedStaticMeshComponent: 'instancedMesh',
  FoliageInstancedStaticMeshComponent: 'instancedMesh',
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

/** The component that an engine actor always has, by its name and class. */
export interface MainComponent {
  readonly name: string;
  readonly className: string;
  /** Its pitch, yaw and roll where the text gives none. */
  readonly rotator?: Vec3;
}

const main = (name: string, type: string, pitch = 0): MainComponent => ({
  name,
  className: `${type}Component`,
  rotator: [pitch, 0, 0],
});

const MAIN_COMPONENTS: Readonly<Record<string, MainComponent>> = {
  StaticMeshActor: main('StaticMeshComponent0', 'StaticMesh'),
  SkeletalMeshActor: main('SkeletalMeshComponent0', 'SkeletalMesh'),
  PointLight: main('LightComponent0', 'PointLight'),
  SpotLight: main('LightComponent0', 'SpotLight', -90),
  DirectionalLight: main('LightComponent0', 'DirectionalLight', -46),
  RectLight: main('LightComponent0', 'RectLight'),
  SkyLight: main('SkyLightComponent0', 'SkyLight'),
  DecalActor: main('NewDecalComponent', 'Decal', -90),
  CameraActor: main('CameraComponent', 'Camera'),
  CineCameraActor: main('CameraComponent', 'CineCamera'),
  TriggerBox: main('CollisionComp', 'Box'),
  TriggerSphere: main('CollisionComp', 'Sphere'),
  TriggerCapsule: main('CollisionComp', 'Capsule'),
  PlayerStart: main('CollisionCapsule', 'Capsule'),
  BlockingVolume: main('BrushComponent0', 'Brush'),
  TriggerVolume: main('BrushComponent0', 'Brush'),
};

export const mainComponentOf = (actorClass: string): MainComponent | undefined =>
  own(MAIN_COMPONENTS, actorClass);

/** Properties that only one class has, or only it and those listed before it. */
const TELLING_PROPERTIES: readonly [RegExp, string][] = [
  [/^PerInstanceSMData\b/, 'InstancedStaticMeshComponent'],
  [/^StaticMesh$/, 'StaticMeshComponent'],
  [/^(SkeletalMesh(Asset)?|SkinnedAsset)$/, 'SkeletalMeshComponent'],
  [/^(Inner|Outer)ConeAngle$/, 'SpotLightComponent'],
  [/^(SourceWidth|SourceHeight|BarnDoorAngle)$/, 'RectLightComponent'],
  [/^(LightSourceAngle|bAtmosphereSunLight)$/, 'DirectionalLightComponent'],
  [/^(AttenuationRadius|IntensityUnits)$/, 'PointLightComponent'],
  [/^BoxExtent$/, 'BoxComponent'],
  [/^SphereRadius$/, 'SphereComponent'],
  [/^Capsule(Radius|HalfHeight)$/, 'CapsuleComponent'],
  [/^(CurrentFocalLength|Filmback(Settings)?)$/, 'CineCameraComponent'],
  [/^FieldOfView$/, 'CameraComponent'],
  [/^TargetArmLength$/, 'SpringArmComponent'],
];

export function classOfProperties(properties: Properties): string | undefined {
  const names = properties.names();
  return TELLING_PROPERTIES.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
}
