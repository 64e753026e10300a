import assert from 'node:assert/strict';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import type { Entity } from '../../src/core/model/components/entity';
import type { Level } from '../../src/core/model/level/level';
import { NO_COLLISION_MODELS } from '../../src/core/scene/collision/collisionModels';
import { builtObstacles } from '../../src/core/scene/collision/sceneCollision';
import { resolveScene, type Scene } from '../../src/core/scene/level/scene';
import { CELL_HEIGHT, RADIUS_CELLS, TILE_CELLS } from '../../src/core/scene/navigation/agent';
import { agentCells, TUNING } from '../../src/core/scene/navigation/buildTile';
import { squaresIn } from '../../src/core/scene/navigation/obstacleGrid';
import { loadRecast } from '../../src/core/scene/navigation/recast';
import { SceneNavigation } from '../../src/core/scene/navigation/sceneNavigation';
import { boxAround } from '../../src/core/scene/navigation/zone';
import { Game } from '../../src/runtime/game';
import { race, type Row } from '../measure';
import { once, referenceLevel } from '../reference';

/** A square of this many tiles a side, from this tile on, near the middle of the reference level. */
const [SIDE, FIRST] = [6, 21];
const GUARDS = 500;

const scene = once(() => resolveScene(referenceLevel(), emptyCatalog));
const obstaclesOf = (each: Scene) => builtObstacles(each, NO_COLLISION_MODELS);
const squares = squaresIn(
  { minX: FIRST, minZ: FIRST, maxX: FIRST + SIDE - 1, maxZ: FIRST + SIDE - 1 },
  1,
);
const fresh = async () =>
  new SceneNavigation(await loadRecast(), scene(), obstaclesOf(scene()), 'open');
const buildAll = ({ mesh }: SceneNavigation) => squares.forEach((square) => mesh.tileAt(...square));

/** The reference level with guards all over it, each on a beat of 20 m. */
function guarded(movement: string): Level {
  const level = referenceLevel();
  const beats = Array.from({ length: GUARDS }, (_, index) => ({
    id: `g${index}`,
    x: 40 + (index % 23) * 41,
    z: 40 + Math.floor(index / 23) * 43,
  }));
  return {
    ...level,
    entities: level.entities.with(
      beats.map(({ id, x, z }): [string, Entity] => [
        id,
        {
          anchor: 'ground',
          position: [x, 0, z],
          components: { patrol: { type: 'patrol', start: `${id}b`, movement } },
        },
      ]),
    ),
    graphNodes: level.graphNodes.with(
      beats.flatMap(({ id, x, z }) => [
        [`${id}a`, { kind: 'patrol', position: [x, 0, z], next: [`${id}b`] }],
        [`${id}b`, { kind: 'patrol', position: [x + 20, 0, z] }],
      ]),
    ),
  };
}

export const rows: Row[] = [
  {
    job: `Build ${SIDE ** 2} tiles of the navigation mesh`,
    beside: 'bare recast-navigation on the same triangles',
    target: { atMost: 1.3 },
    async measure() {
      const navigation = await fresh();
      const { mesh } = navigation;
      const { tileSize, cellSize, slope } = mesh.agent;
      const [min, max] = [FIRST * tileSize, (FIRST + SIDE) * tileSize - cellSize / 2];
      const bounds = { minX: min - 1, minZ: min - 1, maxX: max + 1, maxZ: max + 1 };
      const [positions, indices]: number[][] = [[], []];
      for (const surface of [
        mesh.ground.surfaceIn(bounds)!,
        ...mesh.obstacles.within(bounds).map((each) => each.mesh),
      ]) {
        for (const index of Array.from(surface.indices)) indices.push(index + positions.length / 3);
        for (const value of Array.from(surface.positions)) positions.push(value);
      }
      const [box, { height, climb }] = [boxAround(positions), agentCells(mesh.agent)];
      function bare(): void {
        const { navMesh } = generateTiledNavMesh(positions, indices, {
          ...TUNING,
          // The generator squares these two.
          minRegionArea: Math.sqrt(TUNING.minRegionArea),
          mergeRegionArea: Math.sqrt(TUNING.mergeRegionArea),
          bounds: [
            [min, box.min[1], min],
            [max, box.max[1] + 2, max],
          ],
          tileSize: TILE_CELLS,
          cs: cellSize,
          ch: CELL_HEIGHT,
          walkableSlopeAngle: slope,
          walkableHeight: height,
          walkableClimb: climb,
          walkableRadius: RADIUS_CELLS,
        });
        navMesh!.destroy();
      }
      return race(() => (mesh.invalidate([bounds]), buildAll(navigation)), bare, 3);
    },
  },
  {
    job: 'Tiles rebuilt after a crate is moved by a metre',
    beside: 'the four that can meet under it',
    target: { atMost: 1 },
    unit: 'tiles',
    async measure() {
      const navigation = await fresh();
      buildAll(navigation);
      const { level } = scene();
      const middle = (FIRST + SIDE / 2) * navigation.mesh.agent.tileSize;
      const [id, crate] = level.entities
        .sorted()
        .find(
          ([, { object, position }]) =>
            object === 'crate' && Math.hypot(position![0] - middle, position![2] - middle) < 40,
        )!;
      const [x, y, z] = crate.position!;
      const moved = resolveScene(
        { ...level, entities: level.entities.set(id, { ...crate, position: [x + 1, y, z] }) },
        emptyCatalog,
        scene(),
      );
      const before = navigation.mesh.built;
      navigation.update(moved, obstaclesOf(moved));
      buildAll(navigation);
      assert.ok(navigation.mesh.built > before);
      return [navigation.mesh.built - before, 4];
    },
  },
  {
    job: `Start Play on the reference level, with ${GUARDS} guards who follow paths`,
    beside: 'the same with guards who go straight',
    target: { atMost: 1.5 },
    measure() {
      const [ours, peer] = [guarded('paths'), guarded('straight')].map((level) => async () => {
        // A copy, so that nothing worked out in the last round is kept.
        const game = await Game.start({ level: { ...level }, catalog: { ...emptyCatalog } });
        game.tick();
        game.dispose();
      });
      return race(ours, peer, 3);
    },
  },
];
