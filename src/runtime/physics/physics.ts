import type Rapier from '@dimforge/rapier3d-compat';
import { compose, GRAVITY, IDENTITY, type Transform, type Vec3 } from '../../core/base';
import {
  collisionShapeOf,
  type CollisionShape,
  type PrimitiveFields,
} from '../../core/scene/entities';
import type { Scene } from '../../core/scene/level';
import { wallSegments, wallShape } from '../../core/scene/links';
import type { Actor, Motion } from '../actor';
import { STEP } from '../clock';
import { asRotation, asVector, type Engine } from './engine';
import { groundColliders } from './ground';
import { shapeCollider } from './shapes';
import { SharedMeshes } from './sharedMeshes';

/** `other` is empty for the ground or a wall. */
export type ContactListener = (
  event: 'onTriggerEnter' | 'onTriggerExit' | 'onCollisionEnter',
  owner: string,
  other: string,
) => void;

const collidersOf = (body: Rapier.RigidBody): Rapier.Collider[] =>
  Array.from({ length: body.numColliders() }, (_, index) => body.collider(index));

/** Where a component is on its actor's body. A body has no scale, so the actor's goes into its shapes. */
export const onBodyOf = (actor: Actor, local: Transform): Transform =>
  compose({ ...IDENTITY, scale: actor.transform.scale }, local);

/** The ground, the walls and the actors' bodies in Rapier, and the contacts between them. */
export class Physics {
  readonly space: Rapier.World;
  private readonly events: Rapier.EventQueue;
  private readonly meshes: SharedMeshes;
  private readonly bodies = new Map<Actor, Rapier.RigidBody>();
  /** The dynamic bodies by handle, each with its turn to be followed. */
  private readonly falling = new Map<number, { actor: Actor; turn: number }>();
  private turns = 0;
  /** By collider handle. Kept for a step after removal, since the end of a contact is told a step later. */
  private readonly owners = new Map<number, { actor: Actor; isTrigger: boolean }>();
  private removed: number[] = [];
  private land: Rapier.Collider[] = [];
  private readonly walls = new Set<number>();
  /** How many pairs of shapes touch, so that an entity with several enters a trigger once. */
  private readonly touching = new Map<string, number>();

  constructor(
    readonly engine: Engine,
    scene: Scene,
    floor: number | undefined,
    readonly onContact: ContactListener,
  ) {
    this.space = new engine.World({ x: 0, y: -GRAVITY, z: 0 });
    this.space.timestep = STEP;
    this.meshes = new SharedMeshes(engine);
    this.events = new engine.EventQueue(true);
    this.setLand(scene, floor);
  }

  /** Makes the ground and the walls, in place of any earlier ones. */
  setLand(scene: Scene, floor: number | undefined): void {
    const { engine, space } = this;
    for (const collider of this.land) space.removeCollider(collider, true);
    this.walls.clear();
    this.land = groundColliders(engine, scene, floor).map((ground) => space.createCollider(ground));
    for (const wall of wallSegments(scene.level)) {
      const collider = space.createCollider(shapeCollider(engine, wallShape(wall), this.meshes));
      this.land.push(collider);
      this.walls.add(collider.handle);
    }
  }

  /** Gives an actor a box, sphere, capsule or cylinder, at its scale. Returns its removal. */
  addShape(actor: Actor, shape: PrimitiveFields, local: Transform, isTrigger: boolean): () => void {
    return this.attach(actor, collisionShapeOf(shape, onBodyOf(actor, local)), isTrigger);
  }

  /** Gives an actor a shape that is relative to it and already has its scale. Returns its removal. */
  attach(actor: Actor, shape: CollisionShape, isTrigger = false): () => void {
    const { ActiveCollisionTypes: Pairs, ActiveEvents } = this.engine;
    const description = shapeCollider(this.engine, shape, this.meshes);
    if (isTrigger) {
      description.setSensor(true).setDensity(0).setActiveEvents(ActiveEvents.COLLISION_EVENTS);
      description.setActiveCollisionTypes(
        Pairs.DEFAULT | Pairs.KINEMATIC_FIXED | Pairs.KINEMATIC_KINEMATIC,
      );
    }
    const collider = this.space.createCollider(description, this.bodyOf(actor));
    this.owners.set(collider.handle, { actor, isTrigger });
    return () => {
      this.removed.push(collider.handle);
      this.space.removeCollider(collider, true);
    };
  }

  /** A body stays fixed, which costs nothing per step, until its actor first moves. */
  bodyOf(actor: Actor): Rapier.RigidBody {
    if (!this.bodies.has(actor)) {
      const { position, quaternion } = actor.transform;
      const description = this.engine.RigidBodyDesc.fixed()
        .setTranslation(...position)
        .setRotation(asRotation(quaternion));
      this.bodies.set(actor, this.space.createRigidBody(description));
    }
    return this.bodies.get(actor)!;
  }

  makeDynamic(
    actor: Actor,
    { mass, friction, bounce }: { mass: number; friction: number; bounce: number },
  ): void {
    const body = this.bodyOf(actor);
    const solids = collidersOf(body).filter((shape) => !shape.isSensor());
    for (const solid of solids) {
      solid.setMass(mass / solids.length);
      solid.setFriction(friction);
      solid.setRestitution(bounce);
      solid.setActiveEvents(this.engine.ActiveEvents.COLLISION_EVENTS);
    }
    body.setBodyType(this.engine.RigidBodyType.Dynamic, true);
    if (!this.falling.has(body.handle))
      this.falling.set(body.handle, { actor, turn: this.turns++ });
  }

  follow(actor: Actor, motion: Motion): void {
    const body = this.bodies.get(actor);
    if (!body || motion === 'physics') return;
    if (body.isFixed()) body.setBodyType(this.engine.RigidBodyType.KinematicPositionBased, true);
    const [position, rotation] = [
      asVector(actor.transform.position),
      asRotation(actor.transform.quaternion),
    ];
    if (motion !== 'teleport' && body.isKinematic()) {
      body.setNextKinematicTranslation(position);
      body.setNextKinematicRotation(rotation);
    } else {
      body.setTranslation(position, true);
      body.setRotation(rotation, true);
      this.space.propagateModifiedBodyPositionsToColliders();
    }
  }

  remove(actor: Actor): void {
    const body = this.bodies.get(actor);
    if (!body) return;
    this.removed.push(...collidersOf(body).map(({ handle }) => handle));
    this.falling.delete(body.handle);
    this.space.removeRigidBody(body);
    this.bodies.delete(actor);
  }

  step(): void {
    this.simulate();
    for (const actor of this.awake()) {
      const body = this.bodies.get(actor)!;
      const [{ x, y, z }, turn] = [body.translation(), body.rotation()];
      actor.moveTo(
        {
          position: [x, y, z],
          quaternion: [turn.x, turn.y, turn.z, turn.w],
          scale: actor.transform.scale,
        },
        'physics',
      );
    }
    this.events.drainCollisionEvents((a, b, began) => {
      this.report(a, b, began);
      this.report(b, a, began);
    });
    for (const handle of this.removed) this.owners.delete(handle);
    this.removed = [];
  }

  /** Runs a query as if these kinematic bodies were fixed. They still go where they were going. */
  whileFixed(bodies: readonly Rapier.RigidBody[], query: () => void): void {
    const { Fixed, KinematicPositionBased } = this.engine.RigidBodyType;
    for (const body of bodies) body.setBodyType(Fixed, false);
    query();
    for (const body of bodies) body.setBodyType(KinematicPositionBased, true);
  }

  actorOf(collider: Rapier.Collider): Actor | undefined {
    return this.owners.get(collider.handle)?.actor;
  }

  isWall(collider: Rapier.Collider): boolean {
    return this.walls.has(collider.handle);
  }

  isWallAhead(from: Vec3, direction: Vec3, reach: number): boolean {
    return (
      this.walls.size > 0 &&
      this.castRay(from, direction, reach, (collider) => this.isWall(collider)) !== undefined
    );
  }

  /** The distance to the first solid shape that `counts`. */
  castRay(
    from: Vec3,
    direction: Vec3,
    reach: number,
    counts: (collider: Rapier.Collider) => boolean,
  ): number | undefined {
    const { Ray, QueryFilterFlags } = this.engine;
    const ray = new Ray(asVector(from), asVector(direction));
    return this.space.castRay(
      ray,
      reach,
      true,
      QueryFilterFlags.EXCLUDE_SENSORS,
      undefined,
      undefined,
      undefined,
      counts,
    )?.timeOfImpact;
  }

  dispose(): void {
    this.events.free();
    this.space.free();
    this.meshes.dispose();
  }

  /** `World.step` ends by visiting every body, to find what soft bodies have torn off. Only a game's own code makes any. */
  private simulate(): void {
    const { space, events } = this;
    if (space.softBodies.len() > 0) return space.step(events);
    space.physicsPipeline.step(
      space.gravity,
      space.integrationParameters,
      space.islands,
      space.broadPhase,
      space.narrowPhase,
      space.bodies,
      space.colliders,
      space.softBodies,
      space.impulseJoints,
      space.multibodyJoints,
      space.ccdSolver,
      events,
    );
  }

  /** Rapier lists them, so that a body at rest costs nothing. */
  private awake(): Actor[] {
    if (this.falling.size === 0) return [];
    const handles: number[] = [];
    this.space.islands.forEachActiveRigidBodyHandle((handle) => handles.push(handle));
    return handles
      .flatMap((handle) => this.falling.get(handle) ?? [])
      .sort((a, b) => a.turn - b.turn)
      .map(({ actor }) => actor);
  }

  private report(handle: number, otherHandle: number, began: boolean): void {
    const [owner, other] = [this.owners.get(handle), this.owners.get(otherHandle)];
    if (!owner || other?.isTrigger || (owner.isTrigger && !other)) return;
    const otherId = other?.actor.id ?? '';
    const pair = `${owner.isTrigger} ${owner.actor.id} ${otherId}`;
    const pairs = Math.max(0, (this.touching.get(pair) ?? 0) + (began ? 1 : -1));
    if (pairs > 0) this.touching.set(pair, pairs);
    else this.touching.delete(pair);
    if (began && pairs === 1)
      this.onContact(
        owner.isTrigger ? 'onTriggerEnter' : 'onCollisionEnter',
        owner.actor.id,
        otherId,
      );
    if (!began && pairs === 0 && owner.isTrigger)
      this.onContact('onTriggerExit', owner.actor.id, otherId);
  }
}
