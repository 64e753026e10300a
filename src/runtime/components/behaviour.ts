import type { ComponentType } from '../../core/model/components';
import type { Transform } from '../../core/base';
import type { Json } from '../../core/records';
import type { Actor } from '../actor';
import type { Game } from '../game';

/** What a component does in play. */
export interface Behaviour {
  /** Once all the level's components exist. */
  start?(): void;
  tick?(seconds: number): void;
  /** A script has set one of its variables, or its entity's scale. */
  changed?(): void;
  dispose?(): void;
  /** What scripts may call, by name. */
  readonly functions?: Readonly<Record<string, () => void>>;
}

export interface ComponentContext<Variables = Record<string, Json>> {
  readonly game: Game;
  readonly actor: Actor;
  /** The component's own, on its entity. */
  readonly id: string;
  /** With defaults filled in. Scripts get and set these very values. */
  readonly variables: Variables;
  /** Relative to the actor. */
  readonly transform: Transform;
}

export type ComponentFactory = (context: ComponentContext) => Behaviour;

/** A registry entry whose variables are typed by the component's schema. */
export const behaviourOf = <
  C extends Pick<ComponentType, 'type'> & { fields: { static: unknown } },
>(
  { type }: C,
  create: (context: ComponentContext<C['fields']['static']>) => Behaviour,
): [string, ComponentFactory] => [type, create as ComponentFactory];
