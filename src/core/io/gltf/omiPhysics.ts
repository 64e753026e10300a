import { Extension, type Mesh, type Node, type WriterContext } from '@gltf-transform/core';
import { scaled } from '../../base/math/transform';
import type { PrimitiveGeometry } from '../../scene/entities/collisionShapes';

const SHAPES = 'OMI_physics_shape';

export type PhysicsShape =
  PrimitiveGeometry | { readonly type: 'trimesh' | 'convex'; readonly mesh: Mesh };

export type ShapeRole = 'collider' | 'trigger';

/** A trigger without a shape gathers those of its children. */
export type PhysicsBody =
  | { readonly motion: { readonly type: 'static' | 'dynamic'; readonly mass?: number } }
  | { readonly trigger: Record<string, never> };

function measuresOf(shape: PhysicsShape, context: WriterContext): object {
  if ('mesh' in shape) return { mesh: context.meshIndexMap.get(shape.mesh) };
  if (shape.type === 'box') return { size: scaled(shape.halfExtents, 2) };
  const { radius } = shape;
  if (shape.type === 'sphere') return { radius };
  return { radius, height: 2 * (shape.halfHeight + (shape.type === 'capsule' ? radius : 0)) };
}

/**
 * Writes `OMI_physics_body` and `OMI_physics_shape`, as Godot reads them. Godot makes such a node
 * a body or a shape and nothing else, so it must not hold a mesh.
 */
export class OmiPhysics extends Extension {
  static override readonly EXTENSION_NAME = 'OMI_physics_body';
  override readonly extensionName = OmiPhysics.EXTENSION_NAME;
  readonly bodies = new Map<Node, PhysicsBody>();
  readonly shapes = new Map<Node, { role: ShapeRole; shape: PhysicsShape }>();

  read(): this {
    return this;
  }

  write(context: WriterContext): this {
    const { json } = context.jsonDoc;
    const extend = (node: Node, value: object): void => {
      const written = json.nodes![context.nodeIndexMap.get(node)!];
      written.extensions = { ...written.extensions, [this.extensionName]: value };
    };
    for (const [node, body] of this.bodies) extend(node, body);

    const indices = new Map<string, number>();
    for (const [node, { role, shape }] of this.shapes) {
      const text = JSON.stringify({ type: shape.type, [shape.type]: measuresOf(shape, context) });
      if (!indices.has(text)) indices.set(text, indices.size);
      extend(node, { [role]: { shape: indices.get(text) } });
    }
    if (indices.size === 0) return this;
    const shapes = [...indices.keys()].map((text): unknown => JSON.parse(text));
    json.extensions = { ...json.extensions, [SHAPES]: { shapes } };
    json.extensionsUsed!.push(SHAPES);
    return this;
  }
}
