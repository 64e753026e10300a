import { applyEdits, findNodeAtLocation, modify, parseTree } from 'jsonc-parser';
import { applyTextEdits } from '../../base/text';
import { isObject, own, sameValue, type Path } from '../../records/json';

/** Sets a value of hillfort.json, removes it, or moves its key one place up or down. */
export interface ConfigEdit {
  readonly path: Path;
  readonly value?: unknown;
  readonly by?: 1 | -1;
}

/** The innermost edits that turn one value into another. */
export function configEdits(path: Path, before: unknown, after: unknown): ConfigEdit[] {
  if (sameValue(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [{ path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    configEdits([...path, key], own(before, key), own(after, key)),
  );
}

function withKeyMoved(text: string, path: Path, by: number): string {
  const member = findNodeAtLocation(parseTree(text)!, [...path])?.parent;
  const siblings = member?.parent?.children ?? [];
  const other = siblings[siblings.indexOf(member!) + by];
  if (!member || !other) return text;
  const pair = by > 0 ? [member, other] : [other, member];
  const [first, second] = pair.map(({ offset, length }) => text.slice(offset, offset + length));
  return applyTextEdits(
    text,
    pair.map(({ offset, length }, at) => ({ offset, length, text: at === 0 ? second : first })),
  );
}

/** The text of a `hillfort.json` after some edits. Its comments and its indentation stay. */
export function withConfigEdits(configText: string, edits: readonly ConfigEdit[]): string {
  const indent = /^[ \t]+(?=")/m.exec(configText)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  return edits.reduce(
    (text, { path, value, by }) => {
      if (by) return withKeyMoved(text, path, by);
      if (value === undefined && !findNodeAtLocation(parseTree(text)!, [...path])) return text;
      return applyEdits(text, modify(text, [...path], value, { formattingOptions }));
    },
    configText.trim() === '' ? '{}\n' : configText,
  );
}
