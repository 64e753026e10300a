import { ROOT, type Doc } from '../../records/change';
import { isObject, type JsonObject } from '../../records/json';
import type { Location } from '../../records/problem';
import { walkSchema } from '../../records/schema';
import { removing } from './fixes';
import { ALL_FILES, type Finding, type Rule } from './rule';
import type { RecordCheck } from './survey';

const unknown = (word: string, at: Location, among: readonly string[]): Finding => ({
  message: `"${word}" is not a known key.`,
  at: { ...at, onKey: true },
  typo: { word, among },
  fixes: [removing(`Remove "${word}"`, at)],
});

const unused = (properties: object, object: JsonObject): string[] =>
  Object.keys(properties).filter((key) => !Object.hasOwn(object, key));

const unknownKeysIn: RecordCheck<unknown, Finding> = (record, at, survey) => {
  const { format } = survey.kind;
  if (at.table === ROOT && !format.sections.has(at.id)) {
    return at.id === 'format' || at.id === '$schema'
      ? []
      : [unknown(at.id, at, ['format', ...format.sections.keys()])];
  }
  const findings: Finding[] = [];
  for (const part of survey.partsOf(record, at)) {
    walkSchema(
      part.schema,
      part.value,
      ({ properties, additionalProperties }, value, path) => {
        if (!properties || additionalProperties || !isObject(value)) return;
        for (const key in value) {
          if (!Object.hasOwn(properties, key))
            findings.push(unknown(key, { ...at, path: [...path, key] }, unused(properties, value)));
        }
      },
      part.path,
    );
  }
  return findings;
};

export const unknownKey: Rule<Doc> = {
  id: 'unknown-key',
  description: 'A key that Hillfort does not know. It is kept as it is, and has no effect.',
  severity: 'warning',
  files: ALL_FILES,
  check: (_, survey) => survey.everywhere(unknownKeysIn),
};
