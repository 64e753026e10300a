import { isIdPath, isPieceId } from '../../base/ids';
import { mergeOverride, partAt } from '../../model/catalog/overrides';
import type { Entity } from '../../model/components/entity';
import type { Catalog } from '../../model/catalog/catalog';
import { valueAt } from '../../records/json';
import type { Location } from '../../records/problem';
import { sourceOfId } from '../../scene/entities/source';
import type { Finding } from './rule';
import type { RecordCheck } from './survey';

/** Checks an entity whose fields are written at `at.path`. */
export type WrittenCheck = (
  entity: Entity,
  at: Required<Omit<Location, 'onKey'>>,
  catalog: Catalog,
) => Finding[];

/** Checks a record, and what its overrides write. The rest of a part is checked in its prefab's file. */
export const withOverrides =
  (check: WrittenCheck): RecordCheck<Entity, Finding> =>
  (entity, { table, id }, { catalog }) => {
    const findings = check(entity, { table, id, path: [] }, catalog);
    if (!entity.overrides) return findings;
    for (const [key, override] of Object.entries(entity.overrides)) {
      const part = override && partAt(catalog.prefabs, entity.prefab, key);
      if (!part) continue;
      const found = check(
        mergeOverride(part, override),
        { table, id, path: ['overrides', key] },
        catalog,
      );
      findings.push(...found.filter(({ at }) => valueAt(entity, at!.path!) !== undefined));
    }
    return findings;
  };

/** What is derived has no text in the level, so its finding goes on its instance or node, without fixes. */
export function onStoredRecord(finding: Finding): Finding {
  const { at, message } = finding;
  if (
    !at ||
    !['entities', 'graphNodes'].includes(at.table) ||
    !(isIdPath(at.id) || isPieceId(at.id))
  )
    return finding;
  const source = sourceOfId(at.id);
  return {
    ...finding,
    message: `${at.id}: ${message}`,
    at: { ...source, path: [source.table === 'entities' ? 'prefab' : 'kind'] },
    fixes: undefined,
    typo: undefined,
  };
}
