import { vec3 } from 'gl-matrix';
import { add, clamp, compose, type Transform, type Vec3 } from '../../core/base';
import type { Actor } from '../actor';
import type { Game } from '../game';
import type { Intent } from '../player';

/** An entity's `interact` component. */
export interface Interaction {
  readonly actor: Actor;
  readonly variables: {
    readonly prompt: string;
    readonly range: number;
    readonly enabled: boolean;
  };
  /** Relative to the actor. */
  readonly transform: Transform;
}

export const INTERACT: Intent = { x: 0, z: 0, interact: true };

/** The player reaches from the feet up to here, and looks from here. */
const SHOULDER_HEIGHT = 1.5;
/**
 * Metres before the target at which the line of sight ends, so that the floor or wall that it is
 * set in does not block it.
 */
const EMBEDDED = 0.35;

const pointOf = ({ actor, transform }: Interaction): Vec3 =>
  compose(actor.transform, transform).position;

/** What the player can use. */
export class Interactions {
  readonly all = new Set<Interaction>();

  constructor(private readonly game: Game) {}

  /** The nearest that is enabled, in range and not behind anything. */
  get offered(): Interaction | undefined {
    return [...this.all]
      .filter((each) => each.variables.enabled && this.distanceTo(each) <= each.variables.range)
      .sort((a, b) => this.distanceTo(a) - this.distanceTo(b))
      .find((each) => !this.isHidden(each));
  }

  use(): void {
    const { offered, game } = this;
    if (offered) game.scripts.raise('onInteract', { other: game.world.playerId }, offered.actor.id);
  }

  /** Why an entity is not the one on offer, if it is not. */
  obstacleTo(entity: string): string | undefined {
    const { offered } = this;
    if (offered?.actor.id === entity) return undefined;
    const own = [...this.all].filter(({ actor }) => actor.id === entity);
    if (own.length === 0) return 'it has no interact component';
    const wanted = own.find(({ variables }) => variables.enabled);
    if (!wanted) return 'it was not enabled';
    const [away, { range }] = [this.distanceTo(wanted), wanted.variables];
    if (away > range) return `it was ${away.toFixed(1)} m away, and its range is ${range} m`;
    return this.isHidden(wanted)
      ? 'something was in between'
      : `"${offered!.actor.name}" was nearer`;
  }

  private distanceTo(interaction: Interaction): number {
    const [point, [x, y, z]] = [pointOf(interaction), this.game.player.feet];
    return vec3.distance(point, [x, clamp(point[1], y, y + SHOULDER_HEIGHT), z]);
  }

  private isHidden(interaction: Interaction): boolean {
    const { world, player } = this.game;
    const [eye, point] = [add(player.feet, [0, SHOULDER_HEIGHT, 0]), pointOf(interaction)];
    const hit = world.lineTrace(eye, point, world.playerId, interaction.actor.id);
    return hit !== undefined && vec3.distance(hit.location, point) > EMBEDDED;
  }
}
