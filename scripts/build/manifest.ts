// Writes the files that are made from the source: schemas/, and `contributes` in package.json.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Playtest } from '../../src/core/model/playtests/playtest';
import { ProjectConfig } from '../../src/core/model/config/config';
import { recordFormats } from '../../src/core/model/documents/recordFormats';
import { isObject } from '../../src/core/records/json';
import { fileSchema } from '../../src/core/records/jsonSchema';
import { contributions } from '../../src/extension/manifest/registry';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

function writeJson(path: string, value: unknown): void {
  const text = `${JSON.stringify(value, undefined, 2)}\n`;
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

function merge(a: unknown, b: unknown): unknown {
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  if (!isObject(a) || !isObject(b)) return b ?? a;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, merge(a[key], b[key])]));
}

for (const format of recordFormats)
  writeJson(`schemas/${format.name}.schema.json`, fileSchema(format));
writeJson('schemas/hillfort.schema.json', {
  $schema: DRAFT,
  title: 'Hillfort project',
  ...ProjectConfig,
});

writeJson('schemas/playtest.schema.json', { $schema: DRAFT, ...Playtest });

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
writeJson('package.json', { ...manifest, contributes: contributions.reduce(merge, {}) });
