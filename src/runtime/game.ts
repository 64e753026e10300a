import type Rapier from '@dimforge/rapier3d-compat';
import { collider } from '../core/components/builtIn/collider';
import { playerStart } from '../core/components/builtIn/playerStart';
import { componentsOfType, resolveComponents } from '../core/components/resolve';
import { worldTransform } from '../core/level/entities';
import type { Level } from '../core/level/level';
import { compose, type Transform, type Vec3 } from '../core/math/transform';
import type { Catalog } from '../core/project/catalog';
import { Character, GRAVITY, type Intent } from './character';
import { groundCollider, loadEngine, shapeCollider, type Engine } from './physics';

/** Seconds per tick. A fixed step makes the same input give the same run. */
export const STEP = 1 / 60;

export function findPlayerStart(level: Level, catalog: Catalog): Transform | undefined {
  for (const [id, entity] of level.entities.sorted()) {
    const [start] = componentsOfType(resolveComponents(catalog, entity), playerStart);
    if (start) return compose(worldTransform(level, id), start.transform);
  }
  return undefined;
}

/** A level being played. It never alters the level. */
export class Game {
  readonly player: Character;
  private readonly physics: Rapier.World;

  static async start(level: Level, catalog: Catalog, at: Vec3): Promise<Game> {
    return new Game(await loadEngine(), level, catalog, at);
  }

  private constructor(engine: Engine, level: Level, catalog: Catalog, at: Vec3) {
    this.physics = new engine.World({ x: 0, y: -GRAVITY, z: 0 });
    this.physics.timestep = STEP;
    this.physics.createCollider(groundCollider(engine, level));
    for (const [id, entity] of level.entities.sorted()) {
      for (const { fields, transform } of componentsOfType(
        resolveComponents(catalog, entity),
        collider,
      )) {
        this.physics.createCollider(
          shapeCollider(engine, fields, compose(worldTransform(level, id), transform)),
        );
      }
    }
    this.player = new Character(engine, this.physics, at);
    this.physics.step();
  }

  tick(intent: Intent): void {
    this.player.move(intent, STEP);
    this.physics.step();
  }

  dispose(): void {
    this.physics.free();
  }
}
