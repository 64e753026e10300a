import { InputError } from '../../../base/errors';
import { MAX_COLLISION_TRIANGLES } from '../../../base/limits';
import { setField } from '../../../edit/fields/componentEdits';
import { collider } from '../../../model/components/builtIn/collider';
import type { Component } from '../../../model/components/componentEntry';
import { withEntities } from '../../../model/level/entities';
import { collidesAsHull, collidingVisuals } from '../../../scene/collision/colliderShapes';
import { describeHeavyLook, lookKey } from '../../../scene/collision/collisionModels';
import { isPrimitive } from '../../../scene/entities/collisionShapes';
import type { SceneEntity } from '../../../scene/entities/sceneEntity';
import type { Look } from '../../../scene/entities/visuals';
import { levelFix } from '../fixes';
import type { Finding, Rule } from '../rule';
import type { EntityCheck, Survey } from '../survey';

interface LookCollider {
  readonly entity: SceneEntity;
  readonly component: string;
  readonly isMesh: boolean;
  readonly isHull: boolean;
}

/** Most colliders are primitives, and their defaults need not be filled in to see that. */
const mayFollowLook = ({ shape }: Component): boolean => shape === 'mesh' || shape === 'convex';

const lookCollidersOn: EntityCheck<LookCollider> = (entity) =>
  entity.archetype.ofType(collider).flatMap(({ id, fields }) =>
    isPrimitive(fields)
      ? []
      : {
          entity,
          component: id,
          isMesh: fields.shape === 'mesh',
          isHull: collidesAsHull(entity.archetype, fields),
        },
  );

function findingOn({ entity, component }: LookCollider, message: string): Finding {
  const { id, source, record } = entity;
  const isOwn = source.id === id && record.components?.[component];
  return { message, at: { ...source, path: isOwn ? ['components', component] : [] } };
}

/** An entity inside a prefab instance has no record of its own to change. */
const convexFixes = (
  { entity: { id, source }, component }: LookCollider,
  { catalog }: Survey,
): Finding['fixes'] =>
  source.id === id
    ? [
        levelFix('Make the collider convex', (level) => {
          const record = level.entities.get(id);
          return withEntities(
            level,
            record ? [[id, setField(catalog, record, component, 'shape', () => 'convex')]] : [],
          );
        }),
      ]
    : undefined;

export const meshOnRigidBody: Rule = {
  id: 'mesh-on-rigid-body',
  description: 'A rigid body has a mesh collider, and collides as its convex hull instead.',
  severity: 'warning',
  check: (_, survey) =>
    survey
      .eachEntityWith(mayFollowLook, lookCollidersOn)
      .filter(({ isMesh, isHull }) => isMesh && isHull)
      .map((found) => ({
        ...findingOn(
          found,
          `${found.entity.name} is a rigid body, which cannot have a mesh collider. It collides as its convex hull.`,
        ),
        fixes: convexFixes(found, survey),
      })),
};

export const colliderWithoutLook: Rule = {
  id: 'collider-without-look',
  description: 'A mesh or convex collider is on an entity that has no look to take it from.',
  severity: 'warning',
  check: (_, survey) =>
    survey
      .eachEntityWith(mayFollowLook, lookCollidersOn)
      .filter(({ entity }) => collidingVisuals(entity.archetype).length === 0)
      .map((found) =>
        findingOn(
          found,
          `${found.entity.name} has no mesh for its collider to take its shape from, so nothing collides.`,
        ),
      ),
};

function excessTrianglesOf({ projectContext, catalog }: Survey, look: Look): number | undefined {
  return projectContext.ask(`collision ${lookKey(look)}`, undefined, async () => {
    const { readCollision } = await import('../../../io/models/readCollision');
    const loadDraco = (): Promise<never> => Promise.reject(new InputError('It needs Draco.'));
    const context = { files: projectContext.project.files, loadDraco, warn() {} };
    return (await readCollision(context, catalog, look)).excessTriangles;
  });
}

export const heavyCollider: Rule = {
  id: 'heavy-collider',
  description: `A mesh collider has more than ${MAX_COLLISION_TRIANGLES.toLocaleString('en-US')} triangles, and collides as its convex hull instead.`,
  severity: 'warning',
  check(_, survey) {
    // Once for each look, which thousands of entities may have.
    const firstUses = new Map<string, [Look, LookCollider]>();
    for (const found of survey.eachEntityWith(mayFollowLook, lookCollidersOn))
      for (const look of found.isHull ? [] : collidingVisuals(found.entity.archetype))
        if (!firstUses.has(lookKey(look))) firstUses.set(lookKey(look), [look, found]);
    return [...firstUses.values()].flatMap(([look, found]) => {
      const triangles = excessTrianglesOf(survey, look);
      if (triangles === undefined) return [];
      return {
        ...findingOn(found, describeHeavyLook(look.name, triangles)),
        fixes: convexFixes(found, survey),
      };
    });
  },
};
