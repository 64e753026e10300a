import { gridOf } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import type { Difference, Table } from '../../records/table';
import { Surveyor, type LinkSurvey } from './crossings';
import { graphsHolding } from './graphs';
import { changedPonds } from './ponds';
import { bridgeRoad, type Span } from './spans';
import type { Stretch } from './stretch';
import { chunkKeysIn, chunkKeysOf, withStretches, type StretchIndex } from './stretchIndex';

/** The stretches that shape the ground, and what they were made from. */
export interface BridgedCourses extends StretchIndex {
  /** By the node whose link they start on. */
  readonly spans: Table<readonly Span[]>;
  /** Of the roads that have bridges, by the node that the link leaves. */
  readonly surveys: Table<readonly LinkSurvey[]>;
  /** As their nodes alone would have them. */
  readonly drawn: StretchIndex;
  readonly level: Level;
}

/** The chunks in which a road may now meet other land or water. */
function changedChunks(
  before: Level,
  after: Level,
  redrawn: readonly Difference<readonly Stretch[]>[],
): Set<string> {
  const grid = gridOf(after);
  const ponds = changedPonds(before, after, 0);
  const chunks = [...before.heights.diff(after.heights), ...before.water.diff(after.water)];
  return new Set([
    ...chunks.map(({ id }) => id),
    ...(ponds ? chunkKeysIn(grid, ponds) : []),
    ...redrawn
      .flatMap(({ before = [], after = [] }) => [...before, ...after])
      .flatMap((stretch) => (stretch.isRiver ? chunkKeysOf(grid, stretch) : [])),
  ]);
}

/** Surveys again only the links that an edit reached, and lays out again only their roads. */
export function withBridges(
  old: BridgedCourses,
  drawn: StretchIndex,
  level: Level,
): BridgedCourses {
  const redrawn = old.drawn.byNode.diff(drawn.byNode, Object.is);
  if (old.surveys.size === 0 && !redrawn.some(({ after }) => after?.[0].bridges))
    return { ...old, ...drawn, drawn, level };

  const stale = new Set(redrawn.map(({ id }) => id));
  for (const key of changedChunks(old.level, level, redrawn))
    for (const { node, bridges } of drawn.byChunk.get(key) ?? []) if (bridges) stale.add(node);
  const surveyor = new Surveyor(level, drawn);
  const surveys = old.surveys.with(Array.from(stale, (id) => [id, surveyor.linksFrom(id)]));

  const stretches = new Map(Array.from(stale, (id) => [id, drawn.byNode.get(id)]));
  const spans = new Map<string, Span[] | undefined>(Array.from(stale, (id) => [id, undefined]));
  // A road that was cut in two has a half in which no link is new.
  const cutOff = [...stale].flatMap((id) => old.surveys.get(id) ?? []).map(({ link }) => link[1]);
  for (const { nodes } of graphsHolding(level, [...stale, ...cutOff])) {
    const surveyed = nodes.filter((id) => surveys.has(id));
    const road = bridgeRoad(
      surveyed.flatMap((id) => surveys.get(id)!),
      surveyor,
    );
    for (const id of surveyed) {
      const links = surveys.get(id)!;
      const own = links.some((link) => road.stretches.has(link))
        ? links.flatMap((link) => road.stretches.get(link) ?? link.stretches)
        : drawn.byNode.get(id)!;
      stretches.set(id, own.length > 0 ? own : undefined);
      spans.set(id, road.spans.get(id));
    }
  }
  return {
    ...withStretches(old, gridOf(level), stretches),
    spans: old.spans.with([...spans].filter(([id, each]) => !sameValue(each, old.spans.get(id)))),
    surveys,
    drawn,
    level,
  };
}
