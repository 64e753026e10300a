import { clamp } from '../../base/math/scalar';
import { roundVec3, type Placed, type Vec3 } from '../../base/math/transform';
import { bridgeAsset, type BRIDGE_SHAPES } from '../../model/catalog/bridgeShapes';
import type { Catalog } from '../../model/catalog/catalog';
import { collider } from '../../model/components/builtIn/collider';
import { solid } from '../../model/components/builtIn/solid';
import type { Component } from '../../model/components/componentEntry';
import type { Entity } from '../../model/components/entity';
import { archetypeOf } from '../entities/archetype';

/** In metres, what every deck and pier is modelled for, and how long the built-in deck and rail are. */
export const [MODEL_WIDTH, MODEL_PIER_HEIGHT, MODEL_LENGTH] = [4, 4, 2];
const MASONRY_HEIGHT = 1.2;
/** A higher pier has higher stones. */
const MOST_MASONRY = 40;

const mesh = (shape: keyof typeof BRIDGE_SHAPES, place: Placed = {}): Component =>
  ({ type: 'mesh', asset: bridgeAsset(shape), ...place }) as Component;

const body = (size: Vec3, y: number): Component =>
  ({ type: 'collider', size: roundVec3(size), position: roundVec3([0, y, 0]) }) as Component;

const BODIES = {
  deck: (length: number) => body([length, 0.4, MODEL_WIDTH], -0.2),
  rail: (length: number) => body([length, 1.1, 0.2], 0.55),
};

const BUILT_IN: Readonly<Record<keyof typeof BODIES, Entity>> = {
  deck: {
    name: 'Bridge deck',
    components: { mesh: mesh('Deck'), body: BODIES.deck(MODEL_LENGTH) },
  },
  rail: {
    name: 'Bridge rail',
    components: { mesh: mesh('Rail'), body: BODIES.rail(MODEL_LENGTH) },
  },
};

export const PILLAR: Entity = {
  name: 'Bridge pillar',
  components: { mesh: mesh('Pillar'), body: body([0.6, 1.5, 0.6], 0.75) },
};

function collides(catalog: Catalog, object: string): boolean {
  const archetype = archetypeOf(catalog, { object });
  return archetype.ofType(collider).length + archetype.ofType(solid).length > 0;
}

/** The built-in deck or rail, or the team's Object, which gets a collider if it has none. */
export function bayPart(
  catalog: Catalog,
  part: keyof typeof BODIES,
  object: string | undefined,
  length: number,
): Entity {
  if (!object) return BUILT_IN[part];
  if (collides(catalog, object)) return { object };
  return { object, components: { bridgeBody: BODIES[part](length) } };
}

/** A pier of stone that hangs from its origin. */
export function stonePier(height: number, isBraced: boolean): Entity {
  const sections = clamp(Math.ceil(height / MASONRY_HEIGHT), 1, MOST_MASONRY);
  const each = Math.max(MASONRY_HEIGHT, height / sections);
  const masonry = Array.from({ length: sections }, (_, at) => [
    `masonry${at + 1}`,
    mesh('Masonry', {
      position: roundVec3([0, -at * each, 0]),
      scale: roundVec3([1, each / MASONRY_HEIGHT, 1]),
    }),
  ]);
  return {
    name: 'Bridge pier',
    components: {
      coping: mesh('Coping'),
      ...Object.fromEntries(masonry),
      ...(isBraced && { braces: mesh('Braces') }),
      body: body([0.9, height, MODEL_WIDTH], -height / 2),
    },
  };
}
