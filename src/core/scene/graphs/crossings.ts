import { isWithinBounds, lengthOf } from '../../base/math/plane';
import { clamp, lerp } from '../../base/math/scalar';
import { gridOf, isOnGrid, type Grid } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { isInsidePolygon } from './areas';
import { baseHeight, paintedWaterAt } from './baseHeight';
import type { Station } from './curve';
import type { Link } from './graphs';
import { pondsOf } from './ponds';
import { insetInStretch, type Stretch } from './stretch';
import { chunkKeyAt, type StretchIndex } from './stretchIndex';

/** A road fills a dip up to this deep, in metres, and bridges a deeper one. */
const DEEPEST_FILL = 3;
/** A bridge over a gap goes on until the land is this close below it. */
const ABUTMENT_HEIGHT = 1;
/** Shallower water is paved over. */
const PUDDLE = 0.05;
const MAX_PROBES_IN_STRETCH = 16;
export const DRY = -Infinity;

/** A station of a road, and what lies under it. */
export interface Probe extends Station {
  /** The node that its link leaves. */
  readonly node: string;
  /** The height of the water's surface, or `DRY`. */
  readonly water: number;
  /** From the road down to the base. */
  readonly drop: number;
}

export interface LinkSurvey {
  readonly link: Link;
  readonly stretches: readonly Stretch[];
  /** From end to end, about as far apart as the terrain's samples. */
  readonly probes: readonly Probe[];
  readonly hasCrossing: boolean;
}

export const needsBridge = ({ water, drop }: Probe): boolean => water > DRY || drop > DEEPEST_FILL;

/** Finds what roads cross. It reads the base and the rivers' lines, since the ground depends on its answers. */
export class Surveyor {
  readonly grid: Grid | undefined;
  readonly spacing: number;

  constructor(
    private readonly level: Level,
    private readonly drawn: StretchIndex,
  ) {
    this.grid = gridOf(level);
    this.spacing = this.grid?.spacing ?? 0.5;
  }

  /** `undefined` unless the node is of a road that has bridges. */
  linksFrom(node: string): LinkSurvey[] | undefined {
    const all = this.drawn.byNode.get(node);
    if (!all?.[0].bridges) return undefined;
    return Array.from(new Set(all.map(({ next }) => next)), (next) => {
      const stretches = all.filter((stretch) => stretch.next === next);
      const probes = [this.probe(stretches[0], 0), ...stretches.flatMap(this.probesAlong, this)];
      return { link: [node, next], stretches, probes, hasCrossing: probes.some(needsBridge) };
    });
  }

  /** Whether a bridge must go on past a probe, as it must where it meets a bank at an angle. */
  isOffLand(probe: Probe, neighbour: Probe): boolean {
    const { x, z, halfWidth, water, drop } = probe;
    if (water > DRY || drop > ABUTMENT_HEIGHT) return true;
    const [dx, dz] = [neighbour.x - x, neighbour.z - z];
    const reach = halfWidth / (lengthOf(dx, dz) || 1);
    return [reach, -reach].some((side) => this.waterAt(x - dz * side, z + dx * side) > DRY);
  }

  private probesAlong(stretch: Stretch): Probe[] {
    const { from, to } = stretch;
    const length = lengthOf(to.x - from.x, to.z - from.z);
    const steps = clamp(Math.ceil(length / this.spacing), 1, MAX_PROBES_IN_STRETCH);
    return Array.from({ length: steps }, (_, step) => this.probe(stretch, (step + 1) / steps));
  }

  private probe({ node, from, to }: Stretch, share: number): Probe {
    const at = (key: keyof Station): number => lerp(from[key], to[key], share);
    // Without terrain, a road lies flat on the floor.
    const [x, y, z] = [at('x'), this.grid ? at('y') : 0, at('z')];
    const drop = this.isOnMap(x, z) ? y - baseHeight(this.level, x, z) : 0;
    return { node, x, y, z, halfWidth: at('halfWidth'), depth: 0, water: this.waterAt(x, z), drop };
  }

  private isOnMap(x: number, z: number): boolean {
    return !this.grid || isOnGrid(this.grid, x, z);
  }

  private waterAt(x: number, z: number): number {
    const { level, grid, spacing } = this;
    if (!this.isOnMap(x, z)) return DRY;
    let water = paintedWaterAt(level, x, z);
    for (const { bounds, polygon, surface } of pondsOf(level))
      if (surface > water && isWithinBounds(bounds, x, z) && isInsidePolygon(polygon, x, z))
        water = surface;
    if (water > DRY && water < baseHeight(level, x, z) + (grid ? PUDDLE : 0)) water = DRY;
    for (const river of this.drawn.byChunk.get(chunkKeyAt(grid, x, z)) ?? []) {
      if (!river.isRiver) continue;
      // A brook is carved at least as wide as the samples are apart.
      const widening = Math.max(0, 0.75 * spacing - river.from.halfWidth);
      if (insetInStretch(river, x, z) + widening > 0)
        water = Math.max(water, grid ? Math.max(river.from.y, river.to.y) : 0);
    }
    return water;
  }
}
