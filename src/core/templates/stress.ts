import type { Doodad } from '../doodads/cell';
import { withDoodadsAdded } from '../doodads/doodads';
import { derivedId } from '../ids';
import { withEntities } from '../level/entities';
import type { Entity } from '../level/entity';
import { emptyLevel, type Level } from '../level/level';
import { seededRandom, type Random } from '../random';
import { withTerrain, writeHeights } from '../terrain/heights';
import { withPlayerStart, type Template, type TemplateOptions } from './template';

const KINDS = ['pine', 'pine', 'pine', 'birch', 'oak', 'bush', 'rock'];
const OBJECTS = ['crate', 'crate', 'crate', 'tower'];

function hills(size: number, random: Random): Level {
  const waves = Array.from({ length: 24 }, (_, index) => {
    const [length, angle] = [400 * 0.82 ** index, random() * 2 * Math.PI];
    return {
      x: (Math.cos(angle) * 6) / length,
      z: (Math.sin(angle) * 6) / length,
      phase: random() * 6,
      height: length / 45,
    };
  });
  const heights = new Float64Array(size * size).map((_, i) =>
    waves.reduce(
      (sum, wave) =>
        sum +
        wave.height * Math.sin(wave.x * (i % size) + wave.z * Math.floor(i / size) + wave.phase),
      30,
    ),
  );
  return writeHeights(withTerrain(emptyLevel, { width: size, depth: size }), heights);
}

/** The reference level, or one with other amounts to compare it with. */
export function stressLevel(
  { size, seed }: TemplateOptions,
  doodads = 100_000,
  entities = 5000,
): Level {
  const random = seededRandom(seed);
  const between = (low: number, high: number, decimals = 2): number =>
    Number((low + random() * (high - low)).toFixed(decimals));
  const pick = (names: readonly string[]): string => names[Math.floor(random() * names.length)];
  const doodad = (): Doodad => ({
    kind: pick(KINDS),
    x: between(0, size - 1),
    y: 0,
    z: between(0, size - 1),
    yaw: between(0, 360, 0),
    scale: between(0.7, 1.3),
    pitch: 0,
    roll: 0,
    source: '',
  });
  const entity = (_: unknown, index: number): [string, Entity] => [
    derivedId('stress', seed, index),
    {
      name: `Prop ${index + 1}`,
      object: pick(OBJECTS),
      anchor: 'ground',
      position: [between(0, size - 1), 0, between(0, size - 1)],
      rotation: [0, between(0, 360, 0), 0],
      components: {
        block: { type: 'collider', position: [0, 0.5, 0], size: [1, between(1, 2), 1] },
        health: { type: 'health', max: between(20, 200, 0) },
      },
    },
  ];
  const planted = withDoodadsAdded(hills(size, random), Array.from({ length: doodads }, doodad));
  const filled = withEntities(planted, Array.from({ length: entities - 1 }, entity));
  return withPlayerStart(filled, (size - 1) / 2, (size - 1) / 2);
}

export const stress: Template = {
  id: 'stress',
  description: 'The reference level for benchmarks: 100,000 doodads and 5,000 entities',
  usualSize: 1025,
  bytesPerSample: 6,
  create: (options) => stressLevel(options),
};
