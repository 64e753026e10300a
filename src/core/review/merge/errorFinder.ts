import { NO_FILES } from '../../base/files';
import { builtInRegistry } from '../../base/registry';
import { levelFormat } from '../../model/level/level';
import { ROOT, type Doc, type RecordRef } from '../../records/change';
import { Table } from '../../records/table';
import { ProjectContext } from '../context/projectContext';
import { rules } from '../rules/registry';
import type { Finding } from '../rules/rule';
import { severitySetFor } from '../rules/severity';
import { Survey } from '../rules/survey';
import { valueIn } from './contest';
import { checkedKindOf, isPlain, keyOf, linksOf, recordAt } from './links';
import type { Merge } from './merge';
import { groupedBy, SIDES } from './sides';

/** By a key that is the same in every version that has the error. */
export type Errors = ReadonlyMap<string, Finding>;

/** A larger table of a level is checked only where the sides worked. */
const LARGE_TABLE = 200;

/** Runs the built-in rules of severity `error`. A plug-in's would not run under Git. */
export function errorFinder(merge: Merge): (doc: Doc) => Errors {
  const { catalog } = merge.kind;
  const kind = checkedKindOf(merge.kind);
  const context = new ProjectContext({ root: '', files: NO_FILES, catalog });
  const active = [...rules(builtInRegistry).values()].filter(
    (rule) =>
      rule.severity === 'error' &&
      (rule.files ?? ['level']).includes(kind.name) &&
      (severitySetFor(catalog.config, rule) ?? 'error') === 'error',
  );
  const excerptOf = excerpter(merge);
  return (whole) => {
    const doc = excerptOf(whole);
    const survey = new Survey(kind, catalog, doc, context, '');
    const keyed = active.flatMap((rule) =>
      rule
        .check(doc, survey)
        .filter(({ severity = 'error' }) => severity === 'error')
        .map((finding) => [`${rule.id} ${whereIs(doc, finding)}`, finding] as const),
    );
    return new Map(keyed);
  };
}

/**
 * Identifies an error across versions. Messages hold names and list indices shift, so neither is
 * used.
 */
function whereIs(doc: Doc, { at, message }: Finding): string {
  if (!at) return message;
  const steps = at.path?.map((step, index) =>
    typeof step === 'number' ? valueIn(doc, { ...at, path: at.path!.slice(0, index + 1) }) : step,
  );
  return JSON.stringify([at.table, at.id, steps]);
}

/** Cuts a level down to the records that either side touched, and all that those refer to. */
function excerpter(merge: Merge): (doc: Doc) => Doc {
  const { kind, versions, edits } = merge;
  const large = Object.keys(merge.doc).filter(
    (table) =>
      kind.format === levelFormat &&
      table !== ROOT &&
      isPlain(kind, table) &&
      merge.doc[table].size > LARGE_TABLE,
  );
  const kept = new Map<string, RecordRef>();
  if (large.length > 0)
    for (const edit of [...edits.ours, ...edits.theirs])
      if (isPlain(kind, edit.table)) kept.set(keyOf(edit), edit);
  for (const ref of kept.values()) {
    for (const record of new Set(SIDES.map((side) => recordAt(versions[side], ref))))
      for (const link of linksOf(kind, ref, record)) kept.set(keyOf(link), link);
  }
  const refs = groupedBy(kept.values(), ({ table }) => table);
  return (doc) => {
    const cut = large.map((table) => [
      table,
      Table.of(refs.get(table)?.map(({ id }) => [id, doc[table].get(id)])),
    ]);
    return { ...doc, conflicts: Table.of(), ...Object.fromEntries(cut) };
  };
}
