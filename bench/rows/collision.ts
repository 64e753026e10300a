import assert from 'node:assert/strict';
import { SphereGeometry } from 'three';
import { loadCollisionModels } from '../../src/core/io/models/loadCollision';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import type { Entity } from '../../src/core/model/components/entity';
import { withEntities } from '../../src/core/model/level/entities';
import { emptyLevel, type Level } from '../../src/core/model/level/level';
import { resolveScene } from '../../src/core/scene/level/scene';
import { Game } from '../../src/runtime/play';
import { glbOf, modelled } from '../../test/support/collision';
import { race, type Row } from '../measure';

const [PIECES, MODELS] = [2000, 10];

const kitLevel = (shape: string): Level =>
  withEntities(
    emptyLevel,
    Array.from({ length: PIECES }, (_, at): [string, Entity] => [
      `piece${at}`,
      {
        position: [4 * (at % 50), 1, 4 + 4 * Math.floor(at / 50)],
        rotation: [0, 90 * (at % 4), 0],
        components: modelled(`${at % MODELS}.glb`, shape),
      },
    ]),
  );

export const rows: Row[] = [
  {
    job: `Start Play with 2,000 kit pieces of ${MODELS} models, read afresh, as mesh colliders`,
    beside: 'the same pieces as boxes',
    target: { atMost: 2 },
    async measure() {
      // About 1,000 triangles, as a wall of a kit has.
      const { attributes, index } = new SphereGeometry(1, 32, 16);
      const glb = await glbOf({
        piece: { positions: attributes.position.array, indices: index!.array },
      });
      const context = { files: { read: async () => glb, list: async () => [] }, warn: assert.fail };
      const start = (level: Level) => async (): Promise<void> => {
        const collisionModels = await loadCollisionModels(
          context,
          resolveScene(level, emptyCatalog),
        );
        const observer = { problem: (message: string) => assert.fail(message) };
        const game = await Game.start({ level, catalog: emptyCatalog, collisionModels, observer });
        assert.ok(game.physics.space.colliders.len() > PIECES);
        game.dispose();
      };
      return race(start(kitLevel('mesh')), start(kitLevel('box')));
    },
  },
];
