import { lengthOf } from '../../base/math/plane';
import { clamp, lerp } from '../../base/math/scalar';
import { DRY, needsBridge, type LinkSurvey, type Probe, type Surveyor } from './crossings';
import type { Station } from './curve';
import { strandsOf, type Strand } from './strands';
import { bedReach, shoulderWidth, type Abutment, type Stretch } from './stretch';

/** The least height of a road over the water that it crosses, in metres. */
const OVER_WATER = 0.8;
/** Of the ramps by which a low road climbs to that height. */
const RAMP_GRADE = 0.12;
/** A deck arches to get this high above the water, as far as its length allows. */
const HEADROOM = 2.2;
const [LEAST_ARCH, MOST_ARCH_PER_METRE] = [0.3, 1 / 14];
/** Two bridges with less land between them are one. */
const LEAST_ISLAND = 4;

/** The part of a road that is a bridge. */
export interface Span {
  /** Along the top of its deck. */
  readonly stations: readonly Station[];
  /** For its first and last end, whether it meets other roads there. */
  readonly junctions: readonly boolean[];
  /** The highest surface under it, or `DRY`. */
  readonly water: number;
}

export interface BridgedRoad {
  /** For the links that a bridge or its ramps change. */
  readonly stretches: Map<LinkSurvey, Stretch[]>;
  /** By the node whose link they start on. */
  readonly spans: Map<string, Span[]>;
}

/** The first and last probe of a span. */
type Run = [first: number, last: number];

/** A strand's probes as one line, with the runs that are bridged. */
class Profile {
  private readonly probes: Probe[] = [];
  /** Of each probe from the first, on the map. */
  private readonly distances: number[] = [];
  private readonly runs: Run[];

  constructor(
    private readonly strand: Strand,
    private readonly surveyor: Surveyor,
  ) {
    for (const { survey, isReversed } of strand.legs) {
      const probes = isReversed ? survey.probes.toReversed() : survey.probes;
      for (const probe of probes.slice(this.probes.length > 0 ? 1 : 0)) {
        const { x, z } = this.probes.at(-1) ?? probe;
        this.distances.push((this.distances.at(-1) ?? 0) + lengthOf(probe.x - x, probe.z - z));
        this.probes.push(probe);
      }
    }
    this.runs = this.findRuns();
  }

  /** The road's height at each probe, once it is clear of the water and meets `raised` nodes. */
  heights(raised: ReadonlyMap<string, number>): number[] {
    const { probes, distances } = this;
    if (!this.surveyor.grid) return probes.map(({ y }) => y);
    const least = probes.map(({ water }) => water + OVER_WATER);
    const end = probes.length - 1;
    [0, end].forEach((at, side) => {
      least[at] = Math.max(least[at], raised.get(this.strand.ends[side]) ?? DRY);
    });
    const ramp = (from: number, to: number): void => {
      const fall = RAMP_GRADE * Math.abs(distances[to] - distances[from]);
      least[to] = Math.max(least[to], least[from] - fall);
    };
    for (let at = 0; at < end; at++) ramp(at, at + 1);
    for (let at = end; at > 0; at--) ramp(at, at - 1);
    return probes.map(({ y }, at) => Math.max(y, least[at]));
  }

  /** Notes the ends that its ramps lift, so that the strands which meet there follow. */
  raiseEnds(raised: Map<string, number>): void {
    const heights = this.heights(new Map());
    [0, heights.length - 1].forEach((at, side) => {
      const node = this.strand.ends[side];
      if (heights[at] > this.probes[at].y)
        raised.set(node, Math.max(heights[at], raised.get(node) ?? DRY));
    });
  }

  addTo(road: BridgedRoad, raised: ReadonlyMap<string, number>): void {
    const { probes } = this;
    const heights = this.heights(raised);
    let first = 0;
    for (const { survey } of this.strand.legs) {
      const last = first + survey.probes.length - 1;
      const stretches = this.stretchesOver([first, last], survey.stretches[0], heights);
      if (stretches) road.stretches.set(survey, stretches);
      first = last;
    }
    for (const run of this.runs) {
      const { node } = probes[run[0] + 1];
      road.spans.set(node, [...(road.spans.get(node) ?? []), this.spanOver(run, heights)]);
    }
  }

  private findRuns(): Run[] {
    const { probes, distances, surveyor } = this;
    // The deck rests on this much land, so that the ground's triangles reach it.
    const landing = 1 + 1.5 * surveyor.spacing;
    const reach = (from: number, step: number): number => {
      let at = from;
      while (probes[at + step] && surveyor.isOffLand(probes[at + step], probes[at])) at += step;
      const bank = distances[at];
      while (probes[at + step] && Math.abs(distances[at] - bank) < landing) at += step;
      return at;
    };
    const runs: Run[] = [];
    for (let at = 0; at < probes.length; at++) {
      if (!needsBridge(probes[at])) continue;
      const [first, last] = [reach(at, -1), reach(at, 1)];
      const previous = runs.at(-1);
      if (previous && distances[first] - distances[previous[1]] < LEAST_ISLAND) previous[1] = last;
      else runs.push([first, last]);
      while (probes[at + 1] && needsBridge(probes[at + 1])) at++;
    }
    return runs.filter(([first, last]) => distances[last] - distances[first] > surveyor.spacing);
  }

  private stationAt(at: number, y: number): Station {
    const { x, z, halfWidth } = this.probes[at];
    return { x, y, z, halfWidth, depth: 0 };
  }

  private abutmentAt(at: number, inward: number): Abutment {
    const [{ x, z }, inner] = [this.probes[at], this.probes[at + inward]];
    const length = lengthOf(inner.x - x, inner.z - z) || 1;
    return { x, z, dx: (inner.x - x) / length, dz: (inner.z - z) / length };
  }

  /** `undefined` for a link that is as it was drawn. */
  private stretchesOver(
    [start, end]: Run,
    drawn: Stretch,
    heights: number[],
  ): Stretch[] | undefined {
    const { probes, distances } = this;
    const { spacing } = this.surveyor;
    const half = Math.max(probes[start].halfWidth, probes[end].halfWidth);
    const reach = bedReach(half, spacing) + shoulderWidth(half, spacing);
    const isNear = (a: number, b: number): boolean => distances[b] - distances[a] < reach;
    const runs = this.runs.filter(([first, last]) => isNear(end, first) && isNear(last, start));
    const isRaised = heights.slice(start, end + 1).some((y, at) => y > probes[start + at].y);
    if (runs.length === 0 && !isRaised) return undefined;

    return Array.from({ length: end - start }, (_, step) => {
      const at = start + step;
      const [from, to] = [at, at + 1].map((each) => this.stationAt(each, heights[each]));
      if (runs.some(([first, last]) => at >= first && at < last))
        return { ...drawn, from, to, isSpan: true };
      const abutments = runs.flatMap(([first, last]) => {
        if (at < first) return isNear(at + 1, first) ? this.abutmentAt(first, 1) : [];
        return isNear(last, at) ? this.abutmentAt(last, -1) : [];
      });
      return { ...drawn, from, to, abutments };
    });
  }

  private spanOver([first, last]: Run, heights: number[]): Span {
    const { distances } = this;
    const probes = this.probes.slice(first, last + 1);
    const length = distances[last] - distances[first];
    const shares = probes.map((_, at) => (distances[first + at] - distances[first]) / length);
    const chord = shares.map((share) => lerp(heights[first], heights[last], share));
    const lack = probes.reduce(
      (most, { water }, at) => Math.max(most, water + HEADROOM - chord[at]),
      LEAST_ARCH,
    );
    const arch = clamp(lack, 0, length * MOST_ARCH_PER_METRE);
    const [atFirst, atLast] = this.strand.junctions;
    return {
      stations: shares.map((share, at) => {
        const y = chord[at] + 4 * arch * share * (1 - share);
        return this.stationAt(first + at, Math.max(y, heights[first + at]));
      }),
      junctions: [atFirst && first === 0, atLast && last === this.probes.length - 1],
      water: probes.reduce((highest, { water }) => Math.max(highest, water), DRY),
    };
  }
}

/** Finds the spans of one road, which may cross any number of nodes, and the ramps that lead to them. */
export function bridgeRoad(surveys: readonly LinkSurvey[], surveyor: Surveyor): BridgedRoad {
  const road: BridgedRoad = { stretches: new Map(), spans: new Map() };
  if (!surveys.some(({ hasCrossing }) => hasCrossing)) return road;
  const strands = strandsOf(surveys);
  const inStrands = new Set(strands.flatMap(({ legs }) => legs.map(({ survey }) => survey)));
  // A link that doubles another would dam what that one bridges.
  for (const survey of surveys) if (!inStrands.has(survey)) road.stretches.set(survey, []);

  const raised = new Map<string, number>();
  const profiles = new Map<Strand, Profile>();
  for (const strand of strands) {
    if (!strand.legs.some(({ survey }) => survey.hasCrossing)) continue;
    profiles.set(strand, new Profile(strand, surveyor));
    profiles.get(strand)!.raiseEnds(raised);
  }
  for (const strand of strands) {
    if (profiles.has(strand) || strand.ends.some((end) => raised.has(end)))
      (profiles.get(strand) ?? new Profile(strand, surveyor)).addTo(road, raised);
  }
  return road;
}
