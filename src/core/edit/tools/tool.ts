import type { Level } from '../../model/level/level';
import type { Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import type { Change } from '../../records/change';

/** Where the pointer is on the ground, and which keys are held. */
export interface GroundInput {
  readonly point: Vec3;
  /** In seconds, from any start. */
  readonly time: number;
  readonly shift?: boolean;
  readonly ctrl?: boolean;
}

export interface ToolContext {
  /** As it was when the gesture began. */
  readonly level: Level;
  readonly catalog: Catalog;
  /** Shows a draft in place of the level, or with `undefined` stops doing so. */
  preview(draft: Level | undefined): void;
  commit(change: Change): void;
}

/** A drag: any number of `update`s, then either `end` or `cancel`. It makes at most one Change. */
export interface Gesture<Input = GroundInput> {
  update(input: Input): void;
  end(): void;
  cancel(): void;
}

export interface Tool<Options, Input = GroundInput> {
  begin(context: ToolContext, options: Options, start: Input): Gesture<Input>;
}
