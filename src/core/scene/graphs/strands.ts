import type { LinkSurvey } from './crossings';

/** A link as a strand runs through it. */
export interface Leg {
  readonly survey: LinkSurvey;
  readonly isReversed: boolean;
}

/** A road from one end or junction to the next, or all round a loop, whichever way its links point. */
export interface Strand {
  readonly legs: readonly Leg[];
  readonly ends: readonly [first: string, last: string];
  /** For each end, whether other strands meet it there. */
  readonly junctions: readonly boolean[];
}

/** Of two links between the same nodes, only one is in a strand. */
export function strandsOf(surveys: readonly LinkSurvey[]): Strand[] {
  const arms = new Map<string, LinkSurvey[]>();
  const left = new Set<LinkSurvey>();
  for (const survey of surveys) {
    const [from, to] = survey.link;
    if (arms.get(from)?.some(({ link }) => link[0] === to)) continue;
    left.add(survey);
    for (const end of survey.link) if (!arms.get(end)?.push(survey)) arms.set(end, [survey]);
  }

  function walk(first: string, arm: LinkSurvey): Strand {
    const legs: Leg[] = [];
    let last = first;
    for (let survey: LinkSurvey | undefined = arm; survey && left.delete(survey);) {
      const isReversed: boolean = survey.link[1] === last;
      legs.push({ survey, isReversed });
      last = survey.link[isReversed ? 0 : 1];
      const onward: LinkSurvey[] = arms.get(last)!;
      survey = onward.length === 2 ? onward.find((other) => left.has(other)) : undefined;
    }
    const ends = [first, last] as const;
    return { legs, ends, junctions: ends.map((end) => arms.get(end)!.length > 2) };
  }

  const strands: Strand[] = [];
  const isDry = (links: readonly LinkSurvey[]): boolean => !links.some((each) => each.hasCrossing);
  // Ends and junctions first. What is left then is a loop, which is best opened on dry land.
  const starts = [
    ...[...arms].filter(([, links]) => links.length !== 2),
    ...[...arms].filter(([, links]) => isDry(links)),
    ...arms,
  ];
  for (const [node, links] of starts)
    for (const arm of links) if (left.has(arm)) strands.push(walk(node, arm));
  return strands;
}
