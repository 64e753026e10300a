import { ROOT, type Doc } from '../../records/change';
import { locate } from '../../records/locate';
import type { Piece } from '../../records/pieces';
import type { Location } from '../../records/problem';
import { explainVersion } from '../../records/recordText';
import type { RecoveredText } from '../../records/recovery/recoveredText';
import { CUT_SHORT, duplicateKey } from '../../records/scanner';
import { textFix, type PlacedProblem } from './source';
import type { FileKind } from '../context/fileKinds';

/** A problem whose token is found only if it is going to be shown. */
export interface Pending extends Pick<PlacedProblem, 'severity'> {
  readonly roughOffset: number;
  place(): PlacedProblem;
}

const error = (roughOffset: number, place: () => Omit<PlacedProblem, 'severity'>): Pending => ({
  severity: 'error',
  roughOffset,
  place: () => ({ severity: 'error', ...place() }),
});

const recordOf = ({ kind, table, id }: Piece): Location | undefined =>
  kind === 'record' ? { table, id } : undefined;

/** With more wrong than a missing comma or a repeated key, what was read may not be what was meant. */
export const isGarbled = ({ syntaxProblems = [] }: Piece): boolean =>
  syntaxProblems.some(({ code, repairs }) => code === 'syntax' && repairs?.[0].text !== ',');

/** The first layer: what is not well-formed. */
export function syntaxProblems(parsed: RecoveredText<Doc>): Pending[] {
  const { pieces } = parsed;
  const problems: Pending[] = [];
  const last = pieces.all.at(-1)!;
  for (const piece of parsed.unparsed) {
    if (parsed.isCutShort && piece === last) continue;
    const start = pieces.offsetOf(piece);
    for (const { code, message, offset, length, repairs = [] } of piece.syntaxProblems!) {
      const fixes = repairs.map(({ label, ...edit }) =>
        textFix(label, { ...edit, offset: start + edit.offset }),
      );
      const span = { offset: start + offset, length };
      problems.push(error(start, () => ({ code, message, span, at: recordOf(piece), fixes })));
    }
  }
  for (const piece of parsed.duplicates)
    problems.push(error(pieces.offsetOf(piece), () => duplicate(parsed, piece)));
  if (parsed.isCutShort) {
    const span = {
      offset: Math.max(0, pieces.offsetOf(last) + last.text.trimEnd().length - 1),
      length: 1,
    };
    problems.push(
      error(span.offset, () => ({ code: 'syntax', message: CUT_SHORT, span, fixes: [] })),
    );
  }
  return problems;
}

function duplicate(parsed: RecoveredText<Doc>, piece: Piece): Omit<PlacedProblem, 'severity'> {
  const { table, id, keyAt } = piece;
  const span = { offset: parsed.pieces.offsetOf(piece) + keyAt, length: JSON.stringify(id).length };
  let copy = 2;
  while (parsed.find(table, `${id}-${copy}`)) copy++;
  const fresh = JSON.stringify(`${id}-${copy}`);
  const isNamedFreely = table !== ROOT && !parsed.format.sections.get(table)!.packing;
  return {
    code: 'duplicate-key',
    message: duplicateKey(id, 0, 0).message,
    span,
    at: recordOf(piece),
    fixes: isNamedFreely ? [textFix(`Rename this one to ${fresh}`, { ...span, text: fresh })] : [],
  };
}

/** The second layer: values that depart from their schema, and packed data that is damaged. */
export function schemaProblems(parsed: RecoveredText<Doc>): Pending[] {
  return [...parsed.invalid]
    .filter((piece) => !isGarbled(piece))
    .flatMap((piece) =>
      piece.reading.problems!.map(({ message, path, onKey, code = 'schema', meant }) =>
        error(parsed.pieces.offsetOf(piece), () => {
          const at = { table: piece.table, id: piece.id, path, onKey };
          const span = locate(parsed, at)!;
          const text = JSON.stringify(meant);
          return {
            code,
            message,
            span,
            at,
            fixes: meant === undefined ? [] : [textFix(`Change to ${text}`, { ...span, text })],
          };
        }),
      ),
    );
}

/** The top-level keys that a file cannot do without. */
export function formatProblems(parsed: RecoveredText<Doc>, { format, plain }: FileKind): Pending[] {
  const [start, second] = parsed.pieces.all;
  const brace = { offset: start.valueAt, length: 1 };
  const isAbsent = (key: string): boolean => parsed.isWellFormed && !parsed.find(ROOT, key);
  if (plain) {
    return (plain.required ?? []).filter(isAbsent).map((key) =>
      error(0, () => ({
        code: 'schema',
        message: `The ${format.name} has no "${key}".`,
        span: brace,
        fixes: [],
      })),
    );
  }
  const version = parsed.doc[ROOT].get('format');
  if (version === undefined ? !isAbsent('format') : isReadable(format.version, version)) return [];
  const message = explainVersion(format, version);
  const span = locate(parsed, { table: ROOT, id: 'format' }) ?? brace;
  const member = `"format": ${format.version}`;
  const added = `${/^\s*/.exec(second.text)![0]}${member}${second.kind === 'end' ? '' : ','}`;
  const fixes =
    version === undefined
      ? [textFix(`Add ${member}`, { offset: start.valueEnd, length: 0, text: added })]
      : version === String(format.version)
        ? [textFix('Remove the quotes', { ...span, text: version })]
        : [];
  return [error(0, () => ({ code: 'format', message, span, fixes }))];
}

const isReadable = (current: number, version: unknown): boolean =>
  Number.isInteger(version) && Number(version) >= 1 && Number(version) <= current;
