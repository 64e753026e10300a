export { Archetype, archetypeOf } from './archetype';
export {
  collisionShapeOf,
  scaledMesh,
  type CollisionMesh,
  type CollisionShape,
  type MeshGeometry,
  type PrimitiveFields,
  type ShapeGeometry,
} from './collisionShapes';
export { searchableFields, type SearchedValue } from './fieldSearch';
export { hasSameOutline, matching, outlineOf, unfolded, type OutlineRow } from './outline';
export { worldTransform } from './placement';
export { SceneEntity } from './sceneEntity';
export type { Look } from './visuals';
export {
  COLLIDER_COLOR,
  mayAlwaysShowWires,
  TRIGGER_COLOR,
  UNIT_BOX,
  wireframesOf,
} from './wireframes';
