import { InputError } from '../../base/errors';
import { MAX_NESTING } from '../../base/limits';
import type { Json, JsonObject } from '../../records/json';

/** What stands between `Begin KIND` and `End KIND`. */
export interface Block {
  /** In lower case. */
  readonly kind: string;
  readonly line: number;
  /** The rest of its first line, such as `Class=… Name=…`. */
  readonly header: string;
  readonly lines: string[];
  readonly blocks: Block[];
}

/** The whole text as one block. A surplus `End` is passed over, and an `End` closes all within it. */
export function readBlocks(text: string): Block {
  const open: Block[] = [{ kind: '', line: 0, header: '', lines: [], blocks: [] }];
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const line = written.trim();
    const [marker, verb, word] = /^(Begin|End)\s+(\w+)(?:\s+|$)/i.exec(line) ?? [];
    if (marker === undefined) return void (line !== '' && open.at(-1)!.lines.push(line));
    const kind = word.toLowerCase();
    if (verb.length === 'End'.length) {
      const depth = open.findLastIndex((block) => block.kind === kind);
      if (depth > 0) open.length = depth;
      return;
    }
    if (open.length > MAX_NESTING)
      throw new InputError(`Blocks are nested more than ${MAX_NESTING} deep.`, { line: index + 1 });
    const block = {
      kind,
      line: index + 1,
      header: line.slice(marker.length),
      lines: [],
      blocks: [],
    };
    open.at(-1)!.blocks.push(block);
    open.push(block);
  });
  const actor = open.find(({ kind }) => kind === 'actor');
  if (actor)
    throw new InputError('The text ends inside this actor, so it is cut short.', {
      line: actor.line,
    });
  return open[0];
}

export const headerValue = ({ header }: Block, key: keyof typeof HEADER_KEYS): string | undefined =>
  HEADER_KEYS[key].exec(header)?.[1].replaceAll('"', '');

const HEADER_KEYS = {
  Archetype: /(?:^|\s)Archetype=("[^"]*"|\S+)/i,
  ExportPath: /(?:^|\s)ExportPath=("[^"]*"|\S+)/i,
  Class: /(?:^|\s)Class=("[^"]*"|\S+)/i,
  Name: /(?:^|\s)Name=("[^"]*"|\S+)/i,
};

/** A block as it was written, without its indentation. */
export const linesOf = ({ kind, header, lines, blocks }: Block): string[] => [
  `Begin ${kind} ${header}`.trim(),
  ...lines,
  ...blocks.flatMap(linesOf),
  `End ${kind}`,
];

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };
const MAX_STRUCT_DEPTH = 20;

/** Splits at the commas that stand outside quotes and brackets, unless those are not balanced. */
function splitMembers(text: string): string[] | undefined {
  const members: string[] = [];
  let [depth, start, quoted] = [0, 0, false];
  for (let at = 0; at < text.length && depth >= 0; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '(') depth++;
    else if (character === ')') depth--;
    else if (character === ',' && depth === 0) {
      members.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return depth === 0 && !quoted
    ? [...members, text.slice(start)].map((member) => member.trim())
    : undefined;
}

function readValue(text: string, depth: number): Json {
  // Long runs of digits are ids, which a number would round.
  if (NUMBER.test(text) && !/^[-+]?\d{16}/.test(text)) return Number(text);
  if (/^(true|false)$/i.test(text)) return text.length === 'true'.length;
  if (text.length > 1 && text.startsWith('"') && text.endsWith('"'))
    return text.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
  const isStruct = text.startsWith('(') && text.endsWith(')') && depth < MAX_STRUCT_DEPTH;
  const members = isStruct ? splitMembers(text.slice(1, -1))?.filter(Boolean) : undefined;
  if (!members) return text;
  const { values, stray } = readAssignments(members, depth + 1);
  if (stray.length === 0) return values;
  return stray.length === members.length
    ? members.map((member) => readValue(member, depth + 1))
    : text;
}

/** Reads `Key=Value` lines. `Key(0)=`, `Key(1)=` and so on become a list. */
export function readAssignments(
  lines: readonly string[],
  depth = 0,
): { values: JsonObject; stray: string[] } {
  const values = new Map<string, Json>();
  const lists = new Map<string, Json[]>();
  const stray = lines.filter((line) => {
    const [start, key, index] = /^([^\s=("[]+)(?:[([](\d+)[)\]])?\s*=\s*/.exec(line) ?? [];
    if (start === undefined || (index === undefined && values.has(key))) return true;
    const value = readValue(line.slice(start.length), depth);
    if (index === '0' && !values.has(key)) values.set(key, lists.set(key, []).get(key)!);
    if (index === undefined) values.set(key, value);
    else if (lists.get(key)?.length === Number(index)) lists.get(key)!.push(value);
    else values.set(`${key}(${index})`, value);
    return false;
  });
  return { values: Object.fromEntries(values), stray };
}

/** "/Game/SM_Slab.SM_Slab" for `StaticMesh'"/Game/SM_Slab.SM_Slab"'`, in any version's quoting. */
export const pathOfReference = (reference: string): string =>
  (/'(.*)'/.exec(reference)?.[1] ?? reference).replaceAll('"', '');

export const nameOfReference = (reference: string): string =>
  pathOfReference(reference).split(/[./:]/).at(-1)!;
