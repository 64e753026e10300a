import { DEGREES, lerp, RADIANS } from '../../base/math/scalar';
import type { Random } from '../../base/random';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import {
  noAppearance,
  type DefinitionKind,
  type DefinitionRef,
  type Variation,
} from '../../model/catalog/definition';
import type { Doodad } from '../../model/doodads/cell';
import type { Planting } from '../../model/scatter/planting';
import type { Member } from '../../model/level/doodadGroups';
import type { Level } from '../../model/level/level';
import { groundNormal } from '../terrain/ground';

/** What is being placed: a group's doodads, one doodad, or one Object. */
export interface Mix {
  readonly kind: DefinitionKind;
  readonly members: readonly Member[];
}

/** To the centimetre, which keeps a doodad's line short. Adding 0 turns -0 into 0. */
export const round2 = (value: number): number => Math.round(value * 100) / 100 + 0;
const round1 = (value: number): number => Math.round(value * 10) / 10 + 0;

/** How something varies: as the planting says or, where that is silent, as it does itself. */
export function variationOf(
  catalog: Catalog,
  { kind, name }: DefinitionRef,
  planting: Planting,
): Variation {
  const own = (findDefinition(catalog, kind, name) ?? noAppearance).variation;
  const { yaw = own.yaw, tilt = own.tilt } = planting;
  const { minScale = Math.min(own.minScale, planting.maxScale ?? Infinity) } = planting;
  const { maxScale = Math.max(own.maxScale, minScale) } = planting;
  return { yaw, minScale, maxScale, tilt };
}

/** Picks a member by weight, and turns, scales and leans it. The mix must have some weight. */
export class Planter {
  private readonly choices: (Variation & { name: string; upTo: number })[];

  constructor(
    private readonly level: Level,
    catalog: Catalog,
    { kind, members }: Mix,
    private readonly planting: Planting,
    private readonly random: Random,
    private readonly source = '',
  ) {
    let upTo = 0;
    this.choices = members
      .filter(({ share }) => share > 0)
      .map(({ name, share }) => ({
        name,
        upTo: (upTo += share),
        ...variationOf(catalog, { kind, name }, planting),
      }));
  }

  plant(x: number, z: number): Doodad {
    const { random, choices, planting } = this;
    const roll = random();
    let index = 0;
    while (index + 1 < choices.length && roll >= choices[index].upTo) index++;
    const choice = choices[index];
    const yaw = Math.round((random() - 0.5) * choice.yaw + 360) % 360;
    const lean = choice.tilt * Math.sqrt(random());
    const heading = 2 * Math.PI * random();
    const slope = planting.align > 0 ? this.slopeAt(x, z, yaw) : LEVEL;
    return {
      kind: choice.name,
      x,
      y: 0 - planting.sink,
      z,
      yaw,
      scale: round2(lerp(choice.minScale, choice.maxScale, random())) || choice.minScale,
      pitch: round1(lean * Math.cos(heading) + slope.pitch * planting.align),
      roll: round1(lean * Math.sin(heading) + slope.roll * planting.align),
      source: this.source,
    };
  }

  /** The pitch and roll that stand something square to the ground once it has turned by `yaw`. */
  private slopeAt(x: number, z: number, yaw: number): typeof LEVEL {
    const [east, up, south] = groundNormal(this.level, x, z);
    const [sin, cos] = [Math.sin(yaw * RADIANS), Math.cos(yaw * RADIANS)];
    return {
      pitch: Math.atan2(east * sin + south * cos, up) * DEGREES,
      roll: -Math.asin(east * cos - south * sin) * DEGREES,
    };
  }
}

const LEVEL = { pitch: 0, roll: 0 };
