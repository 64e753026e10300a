import { memoized } from '../../base/memo';
import { ROOT, type Doc } from '../../records/change';
import type { JsonObject } from '../../records/json';
import type { Location } from '../../records/problem';
import { hasUnknownKey, walkSchema } from '../../records/schema';
import { removing } from './fixes';
import { ALL_FILES, type Finding, type Rule } from './rule';
import type { Misfit } from './survey';

const unknown = (word: string, at: Location, among: readonly string[]): Finding => ({
  message: `"${word}" is not a known key.`,
  at: { ...at, onKey: true },
  typo: { word, among },
  fixes: [removing(`Remove "${word}"`, at)],
});

const unused = (properties: object, object: JsonObject): string[] =>
  Object.keys(properties).filter((key) => !Object.hasOwn(object, key));

const unknownKeysIn = memoized(({ at, parts, survey }: Misfit): Finding[] => {
  const { format } = survey.kind;
  if (at.table === ROOT && !format.sections.has(at.id)) {
    return at.id === 'format' || at.id === '$schema'
      ? []
      : [unknown(at.id, at, ['format', ...format.sections.keys()])];
  }
  const findings: Finding[] = [];
  for (const part of parts) {
    walkSchema(
      part.schema,
      part.value,
      (schema, value, path) => {
        if (!hasUnknownKey(schema, value)) return;
        const among = unused(schema.properties, value as JsonObject);
        for (const key in value as JsonObject) {
          if (!Object.hasOwn(schema.properties, key))
            findings.push(unknown(key, { ...at, path: [...path, key] }, among));
        }
      },
      part.path,
    );
  }
  return findings;
});

export const unknownKey: Rule<Doc> = {
  id: 'unknown-key',
  description: 'A key that Hillfort does not know. It is kept as it is, and has no effect.',
  severity: 'warning',
  files: ALL_FILES,
  check: (_, survey) => survey.misfits().flatMap(unknownKeysIn),
};
