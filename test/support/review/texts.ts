import assert from 'node:assert/strict';
import { parse } from 'jsonc-parser';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { describeConflicts } from '../../../src/core/review/diff/describeConflicts';
import { mergeTexts } from '../../../src/core/review/merge/mergeTexts';
import { readVersions } from '../../../src/core/review/merge/readVersions';
import { resolveText } from '../../../src/core/review/merge/resolveText';

export const file = (content) => JSON.stringify({ format: 1, ...content });

const named = (text) => ({ name: 'file', text });
const withJson = (result) => ({ ...result, json: JSON.parse(JSON.stringify(parse(result.text))) });

export const merged = (base, ours, theirs, catalog = emptyCatalog) =>
  withJson(mergeTexts({ base: named(base), ours: named(ours), theirs: named(theirs) }, catalog));

/** Merges without a conflict, and to the same bytes in both directions. */
export function cleanly(base, ours, theirs, catalog?) {
  const result = merged(base, ours, theirs, catalog);
  assert.equal(result.json.conflicts, undefined);
  assert.equal(merged(base, theirs, ours, catalog).text, result.text);
  return result;
}

/** The rows of the list of conflicts. */
export function conflictsIn(...texts) {
  const { kind, doc } = merged(...texts);
  return describeConflicts(kind, doc).map(({ title, ours, theirs }) => [title, ours, theirs]);
}

/** The file once each conflict has been decided for one side, one after another. */
export function decided(texts, choice) {
  let result = merged(...texts);
  const { kind } = result;
  assert.ok(result.doc.conflicts.size > 0, 'There is no conflict.');
  while (result.doc.conflicts.size > 0) {
    const [read] = readVersions([named(result.text)]).versions;
    result = resolveText(kind, read, describeConflicts(kind, read.doc)[0].ids, choice);
  }
  return withJson(result);
}
