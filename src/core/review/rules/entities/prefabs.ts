import { partAt } from '../../../model/catalog/overrides';
import { findPrefab, usablePrefab } from '../../../model/catalog/prefab';
import { Entity } from '../../../model/components/entity';
import type { Doc } from '../../../records/change';
import { findPrefabProblems } from '../../../scene/level/prefabProblems';
import { pathsIn } from '../../../scene/prefabs/contents';
import { removing } from '../fixes';
import type { Finding, Rule } from '../rule';
import type { RecordCheck } from '../survey';

export const badPrefab: Rule = {
  id: 'bad-prefab',
  description:
    'A prefab cannot be read, contains itself, or multiplies past the limit. Its instances are not expanded.',
  severity: 'error',
  reads: ['entities'],
  check: (_, survey) => findPrefabProblems(survey.scene),
};

export const missingPrefab: Rule<Doc> = {
  id: 'missing-prefab',
  description: 'A prefab has no file in the project. A stand-in is shown, and its data stays.',
  severity: 'warning',
  files: ['level', 'script', 'project'],
  check(_, survey) {
    const { prefabs } = survey.catalog;
    const among = prefabs.map(({ name }) => name);
    return survey
      .references()
      .filter(({ refersTo, target }) => refersTo === 'prefab' && !findPrefab(prefabs, target))
      .map(({ target: word, at }) => ({
        message: `The project has no prefab "${word}".`,
        at,
        typo: { word, among },
      }));
  },
};

const staleOverridesOn: RecordCheck<Entity, Finding> = (entity, record, { catalog }) => {
  const { prefab, overrides } = entity;
  if (!overrides) return [];
  if (prefab === undefined) {
    const at = { ...record, path: ['overrides'], onKey: true };
    return [
      {
        message: 'This entity has overrides, but no prefab.',
        at,
        fixes: [removing('Remove the overrides', at)],
      },
    ];
  }
  // What a missing or broken prefab holds is unknown, and that has its own finding.
  if (!usablePrefab(catalog.prefabs, prefab)) return [];
  return Object.keys(overrides)
    .filter((path) => !partAt(catalog.prefabs, prefab, path))
    .map((word) => {
      const at = { ...record, path: ['overrides', word], onKey: true };
      return {
        message: `The prefab "${prefab}" has no entity "${word}", so this override has no effect.`,
        at,
        typo: { word, among: pathsIn(catalog, prefab).filter((path) => !(path in overrides)) },
        fixes: [removing('Remove the override', at)],
      };
    });
};

export const staleOverride: Rule = {
  id: 'stale-override',
  description: "An override's target is not in the prefab. Its data stays.",
  severity: 'warning',
  check: (_, survey) => survey.each('entities', staleOverridesOn),
};
