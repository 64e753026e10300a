import { add, eulerOf, quaternionOf, type Transform } from '../../core/base';
import { LimitReached, type ScriptMission } from '../../core/model/scripts';
import type { Script } from '../../core/model/nodes';
import type { Json } from '../../core/records';
import type { Game } from '../game';
import { gameVariablesOf } from '../scripts/library';
import { CLEARANCE } from '../start';

export interface Objective {
  readonly text: string;
  readonly isDone: boolean;
}

/** Where Open Level leads. */
export interface Destination {
  readonly level: string;
  /** The id or name of an entity there. Empty for the player start. */
  readonly start: string;
}

/** What outlives a level. Both are by name. */
export interface Progress {
  readonly variables: ReadonlyMap<string, Json>;
  readonly objectives: ReadonlyMap<string, Objective>;
}

const MAX_OBJECTIVES = 100;

/** The game variables, the objectives, the checkpoint and the way to the next level. */
export class Mission implements Progress, ScriptMission {
  readonly variables: Map<string, Json>;
  readonly objectives: Map<string, Objective>;
  /** The first that Open Level has asked for. */
  destination?: Destination;
  private checkpoint?: Pick<Transform, 'position' | 'quaternion'>;

  constructor(
    private readonly game: Game,
    scripts: ReadonlyMap<string, Script> = new Map(),
    earlier?: Progress,
  ) {
    this.variables = gameVariablesOf(scripts, game.catalog, earlier?.variables);
    this.objectives = new Map(earlier?.objectives);
  }

  openLevel(level: string, start: string): void {
    if (level === '') this.game.report('Open Level names no level.');
    else this.destination ??= { level, start };
  }

  setCheckpoint(entity: string): void {
    const { world } = this.game;
    // In a script of the level, Self is empty.
    const transform = world.actors.get(entity || world.playerId)?.transform;
    if (!transform) return;
    const [, yaw] = eulerOf(transform.quaternion);
    this.checkpoint = {
      position: add(transform.position, [0, CLEARANCE, 0]),
      quaternion: quaternionOf([0, yaw, 0]),
    };
  }

  clearCheckpoint(): void {
    this.checkpoint = undefined;
  }

  /** Brings the player back at the checkpoint. False if there is none. */
  respawn(): boolean {
    const { player, world, scripts } = this.game;
    if (!this.checkpoint) return false;
    player.actor.moveTo({ ...player.actor.transform, ...this.checkpoint }, 'teleport');
    world.call(world.playerId, 'health', 'restore');
    scripts.raise('onRespawn', {});
    return true;
  }

  setObjective(name: string, text: string): void {
    const old = this.objectives.get(name);
    if (!old && this.objectives.size >= MAX_OBJECTIVES)
      throw new LimitReached(`makes over ${MAX_OBJECTIVES} objectives`);
    this.objectives.set(name, { text: text || name, isDone: old?.isDone ?? false });
  }

  completeObjective(name: string): void {
    const objective = this.objectives.get(name);
    if (objective) this.objectives.set(name, { ...objective, isDone: true });
  }

  removeObjective(name: string): void {
    this.objectives.delete(name);
  }
}
