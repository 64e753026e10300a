import { placedAt, worldTransform } from '../../scene/entities/placement';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { applyEdits, type Doc, type RecordRef } from '../../records/change';
import { withValueAt } from '../../records/json';
import { expandedLevel } from '../../scene/prefabs/expansion';
import { keyOf, linksIn, recordAt, tidied, type FileKind, type Link } from './links';

/**
 * Removes the links to missing records that involve any of `touched`, and the wires and chunks
 * that cannot be without theirs. A child stays where it stood in `former`, which has its parent.
 */
export function mendLinks<D extends Doc>(
  kind: FileKind,
  doc: D,
  touched: readonly RecordRef[],
  former: D,
  /** For a record that may yet come back. */
  isSpared: (ref: RecordRef) => boolean = () => false,
): D {
  const keys = new Set(touched.map(keyOf));
  const broken = [...linksIn(kind, doc)].filter(
    ({ from, link }) =>
      (keys.has(keyOf(from)) || keys.has(keyOf(link))) && !recordAt(doc, link) && !isSpared(link),
  );
  // Last first, so that removing a list item does not shift those still to come.
  return broken.reduceRight((draft, { from, link }) => {
    const record = recordAt(draft, from);
    const after = record && tidied(kind.format, from, unlinked(kind, from, record, link, former));
    return applyEdits(draft, [{ ...from, after }]);
  }, doc);
}

function unlinked(
  kind: FileKind,
  from: RecordRef,
  record: unknown,
  { path, owner }: Link,
  former: Doc,
): unknown {
  if (!owner) return withValueAt(record, path, undefined);
  if (from.table !== 'entities') return undefined;
  const level = expandedLevel(
    applyEdits(former, [{ ...from, after: record }]) as Level,
    kind.catalog,
  );
  return placedAt(
    level,
    withValueAt(record as Entity, path, undefined),
    worldTransform(level, from.id),
  );
}
