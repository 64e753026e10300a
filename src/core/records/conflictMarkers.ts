import type { SyntaxProblem } from './pieces';

export const CONFLICT_MARKER = /^(<{7}|={7}|>{7})(?= |\r?$)/m;
export const CONFLICT_MESSAGE = 'The file holds Git conflict markers from an unfinished merge.';

const MARKER_LINE = /^([<|=>])\1{6}(?: .*)?(?:\r?\n|$(?![^]))/gm;

/** One flaw for each conflict that Git left in a text, with a repair that keeps either side. */
export function conflictMarkerProblems(text: string): SyntaxProblem[] {
  const syntaxProblems: SyntaxProblem[] = [];
  let markers: RegExpExecArray[] = [];
  const finish = (): void => {
    const [{ index: offset }] = markers;
    const ends = markers.map((marker) => marker.index + marker[0].length);
    const keep = (label: string, side: number): NonNullable<SyntaxProblem['repairs']>[number] => ({
      label,
      offset,
      length: ends.at(-1)! - offset,
      text: text.slice(ends[side], markers[side + 1].index),
    });
    const isWhole = /^<\|?=>$/.test(markers.map((marker) => marker[1]).join(''));
    const repairs = isWhole
      ? [keep('Keep our side', 0), keep('Keep their side', markers.length - 2)]
      : [];
    syntaxProblems.push({
      code: 'conflict-markers',
      message: CONFLICT_MESSAGE,
      offset,
      length: 7,
      repairs,
    });
    markers = [];
  };
  for (const marker of text.matchAll(MARKER_LINE)) {
    if (marker[1] === '<' && markers.length > 0) finish();
    markers.push(marker);
    if (marker[1] === '>') finish();
  }
  if (markers.length > 0) finish();
  return syntaxProblems;
}
