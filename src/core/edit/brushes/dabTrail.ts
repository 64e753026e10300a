import { lerp } from '../../base/math/scalar';
import type { GroundInput } from '../tools/tool';

/** So that a dab which is due exactly at an input is not lost to rounding. */
const TOLERANCE = 1e-9;

/** Lays dabs evenly along a stroke, however many inputs its path arrives in. */
export class DabTrail {
  private last?: GroundInput;
  /** How far the stroke has come since its latest dab, in dabs. */
  private carried = 0;

  /** `spacing` is in metres. A pointer that moves slowly or rests still lays `perSecond` dabs. */
  constructor(
    private readonly spacing: number,
    private readonly perSecond = 0,
  ) {}

  /** The x and z of the dabs up to this input. The first input is itself one. */
  advance(input: GroundInput): [x: number, z: number][] {
    const { last } = this;
    const [x, , z] = input.point;
    this.last = { ...input, time: Math.max(input.time, last?.time ?? -Infinity) };
    if (!last) return [[x, z]];

    const [fromX, , fromZ] = last.point;
    const due = Math.max(
      Math.hypot(x - fromX, z - fromZ) / this.spacing,
      (input.time - last.time) * this.perSecond || 0,
    );
    const dabs: [number, number][] = [];
    for (let next = 1 - this.carried; next <= due + TOLERANCE; next++)
      dabs.push([lerp(fromX, x, next / due), lerp(fromZ, z, next / due)]);
    this.carried += due - dabs.length;
    return dabs;
  }
}
