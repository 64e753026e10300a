import type { Material, Mesh, Node } from '@gltf-transform/core';
import { compose, IDENTITY, type Transform, type Vec3 } from '../../base/math/transform';
import { collider } from '../../model/components/builtIn/collider';
import { rigidBody } from '../../model/components/builtIn/rigidBody';
import { trigger } from '../../model/components/builtIn/trigger';
import { colliderShapes } from '../../scene/collision/colliderShapes';
import type { CollisionModels } from '../../scene/collision/collisionModels';
import { geometryMesh } from '../../scene/collision/shapeMesh';
import {
  collisionShapeOf,
  type CollisionMesh,
  type CollisionShape,
} from '../../scene/entities/collisionShapes';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import type { Scene } from '../../scene/level/scene';
import { wallSegments, wallShape } from '../../scene/links/walls';
import { solidShape } from '../../scene/solids/solidCollision';
import { solidsOf } from '../../scene/solids/solids';
import { fitsFloat } from '../exporting/floats';
import { ModelBuilder } from '../models/modelBuilder';
import type { GltfWriter } from './gltfWriter';
import { OmiPhysics, type PhysicsBody, type ShapeRole } from './omiPhysics';

type NamedShape = readonly [name: string, shape: CollisionShape];

const STATIC: PhysicsBody = { motion: { type: 'static' } };

/** Adds what collides, and what triggers, as nodes beside those that are drawn. */
export class ColliderNodes {
  private readonly meshes = new Map<CollisionMesh | undefined, Map<string, Mesh>>();
  private readonly invisible: Material = new ModelBuilder().material('Collision', [0, 1, 0], 0);

  constructor(
    private readonly writer: GltfWriter,
    private readonly scene: Scene,
    private readonly models: CollisionModels,
  ) {}

  private get physics(): OmiPhysics {
    return this.writer.document.createExtension(OmiPhysics);
  }

  /** The ground collides by the very meshes that are drawn. */
  addGround(parent: Node, tiles: readonly Mesh[]): void {
    if (tiles.length === 0 || this.writer.target?.needsColliderMeshes) return;
    const body = this.body(parent, 'Terrain collision', STATIC);
    for (const mesh of tiles)
      this.physics.shapes.set(this.writer.node(body, `${mesh.getName()} shape`), {
        role: 'collider',
        shape: { type: 'trimesh', mesh },
      });
  }

  addWalls(parent: Node): void {
    const shapes = wallSegments(this.scene.level).map((wall, index): NamedShape => [
      `Wall ${index + 1}`,
      wallShape(wall),
    ]);
    if (shapes.length > 0)
      this.addShapes(this.body(parent, 'Wall collision', STATIC), 'collider', shapes);
  }

  /** A body for the entity's node to go under, if it falls and the importer would let it. */
  addFallingBody(parent: Node, entity: SceneEntity): Node | undefined {
    const [falling] = entity.archetype.ofType(rigidBody);
    const shapes = falling && this.writer.target?.simulates ? this.collidersOf(entity) : [];
    if (shapes.length === 0) return undefined;
    const motion = { type: 'dynamic', mass: falling.fields.mass } as const;
    const place = { ...entity.world, scale: IDENTITY.scale };
    const body = this.body(parent, `${entity.name} body`, { motion }, place);
    this.addShapes(body, 'collider', shapes);
    return body;
  }

  addColliders(node: Node, entity: SceneEntity): void {
    this.addUnscaled(node, entity, 'collider', this.collidersOf(entity));
  }

  addTriggers(node: Node, entity: SceneEntity): void {
    const shapes = entity.archetype
      .ofType(trigger)
      .map(({ id, fields, transform }): NamedShape => [
        id,
        collisionShapeOf(fields, compose(scaleOf(entity), transform)),
      ]);
    this.addUnscaled(node, entity, 'trigger', shapes);
  }

  private collidersOf(entity: SceneEntity): NamedShape[] {
    const { id, archetype } = entity;
    const own = (transform: Transform): Transform => compose(scaleOf(entity), transform);
    const solids = solidsOf(this.scene).get(id) ?? [];
    return [
      ...archetype
        .ofType(collider)
        .flatMap(({ id, fields, transform }) =>
          colliderShapes(archetype, fields, own(transform), this.models).map(
            (shape): NamedShape => [id, shape],
          ),
        ),
      ...solids
        .filter(({ mesh }) => mesh.indices.length > 0)
        .map((solid): NamedShape => [
          solid.placed.component,
          solidShape(solid, own(solid.placed.local)),
        ]),
    ];
  }

  /** Physics engines want a scale in a shape's measures, so the body undoes the entity's. */
  private addUnscaled(
    node: Node,
    { name, world }: SceneEntity,
    role: ShapeRole,
    shapes: readonly NamedShape[],
  ): void {
    const scale = world.scale.map((factor) => 1 / factor) as Vec3;
    if (shapes.length === 0 || !scale.every(fitsFloat)) return;
    const [label, kind] = role === 'trigger' ? [role, { trigger: {} }] : ['collision', STATIC];
    this.addShapes(this.body(node, `${name} ${label}`, kind, { ...IDENTITY, scale }), role, shapes);
  }

  private body(parent: Node, name: string, body: PhysicsBody, transform?: Transform): Node {
    const node = this.writer.node(parent, name, transform);
    this.physics.bodies.set(node, body);
    return node;
  }

  private addShapes(body: Node, role: ShapeRole, shapes: readonly NamedShape[]): void {
    const { writer } = this;
    for (const [name, shape] of shapes) {
      const node = writer.node(body, name, { ...shape, scale: IDENTITY.scale });
      const written =
        'mesh' in shape
          ? ({
              type: shape.type === 'mesh' ? 'trimesh' : 'convex',
              mesh: this.meshOf(shape),
            } as const)
          : shape;
      this.physics.shapes.set(node, { role, shape: written });
      if (!writer.target?.needsColliderMeshes) continue;
      // The suffixes are those by which engines, and Hillfort's own models, know a collision mesh.
      const suffix = role === 'trigger' ? role : shape.type === 'mesh' ? 'colonly' : 'convcolonly';
      writer.node(node, `${name}-${suffix}`).setMesh(this.meshOf(shape));
    }
  }

  /** Shapes that are alike share one. */
  private meshOf(shape: CollisionShape): Mesh {
    const source = 'mesh' in shape ? shape.mesh : undefined;
    const key = JSON.stringify({ ...shape, mesh: 0, position: 0, quaternion: 0 });
    const alike = this.meshes.get(source) ?? new Map<string, Mesh>();
    this.meshes.set(source, alike);
    if (!alike.has(key))
      alike.set(
        key,
        this.writer.mesh('Collision', [{ ...geometryMesh(shape), material: this.invisible }]),
      );
    return alike.get(key)!;
  }
}

const scaleOf = ({ world }: SceneEntity): Transform => ({ ...IDENTITY, scale: world.scale });
