import type { NodeDoc } from '../../model/nodes/nodeDoc';
import type { PlaytestStep } from '../../model/playtests/playtest';
import { ROOT, type Doc } from '../../records/change';
import type { Location } from '../../records/problem';
import { eventsOf } from '../../model/scripts/events';
import type { FileKind } from './fileKinds';

export interface EventUse {
  readonly name: string;
  readonly sends: boolean;
  readonly at: Location;
}

export const stepsOf = (playtest: Doc): readonly PlaytestStep[] =>
  (playtest[ROOT].get('steps') as PlaytestStep[] | undefined) ?? [];

/** The index of the step that a place in a play-test is in. What is outside the steps holds at the first. */
export const stepAt = ({ id, path }: Location): number =>
  id === 'steps' ? Number(path?.[0] ?? 0) : 0;

/** The last level that a play-test expects before a step. */
export const expectedLevelAt = (playtest: Doc, step: number): string | undefined =>
  stepsOf(playtest)
    .slice(0, step)
    .findLast(({ expectLevel }) => expectLevel)?.expectLevel;

/** The named events that a script or play-test sends or waits for. */
export function eventUsesIn(kind: FileKind, doc: Doc): EventUse[] {
  if (kind.name === 'script') {
    return eventsOf(doc as NodeDoc)
      .filter(({ name }) => name !== '')
      .map(({ node, name, sends }) => ({
        name,
        sends,
        at: { table: 'nodes', id: node, path: ['values', 'event'] },
      }));
  }
  return (kind.name === 'playtest' ? stepsOf(doc) : []).flatMap((step, index) =>
    (['fire', 'expectEvent'] as const).flatMap((verb) => {
      const name = step[verb];
      return name
        ? { name, sends: verb === 'fire', at: { table: ROOT, id: 'steps', path: [index, verb] } }
        : [];
    }),
  );
}
