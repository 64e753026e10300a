import { readFileSync } from 'node:fs';
import { libraryXsd } from '../../src/core/io/library/xsd';
import { ProjectConfig } from '../../src/core/model/config/config';
import { recordFormats } from '../../src/core/model/documents/recordFormats';
import { Playtest } from '../../src/core/model/playtests/playtest';
import { isObject } from '../../src/core/records/json';
import { fileSchema, withDefinitions } from '../../src/core/records/jsonSchema';
import { contributions } from '../../src/extension/manifest/registry';
import { referencePages } from '../docs/reference';

const $schema = 'http://json-schema.org/draft-07/schema#';

const jsonText = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

function merge(a: unknown, b: unknown): unknown {
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  if (!isObject(a) || !isObject(b)) return b ?? a;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, merge(a[key], b[key])]));
}

/** The committed files that are made from the source, as paths and texts. */
export function generatedFiles(): Map<string, string> {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const files = new Map([
    ['package.json', jsonText({ ...manifest, contributes: contributions.reduce(merge, {}) })],
    [
      'schemas/hillfort.schema.json',
      jsonText({ $schema, title: 'Hillfort project', ...withDefinitions(ProjectConfig) }),
    ],
    ['schemas/playtest.schema.json', jsonText({ $schema, ...Playtest })],
    ['schemas/library.xsd', libraryXsd()],
  ]);
  for (const format of recordFormats)
    files.set(`schemas/${format.name}.schema.json`, jsonText(fileSchema(format)));
  for (const [name, text] of Object.entries(referencePages()))
    files.set(`docs/reference/${name}.md`, text);
  return files;
}
