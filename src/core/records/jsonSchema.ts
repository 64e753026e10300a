import { ID_PATTERN } from '../base/ids';
import type { RecordFormat } from './format';
import { targetOf } from './schema';

/** A schema with the `definitions` that its recursive parts refer to. */
export function withDefinitions<T extends object>(root: T): T {
  const definitions: Record<string, object> = {};
  function gather(schema: unknown): void {
    if (typeof schema !== 'object' || schema === null) return;
    const target = targetOf(schema);
    if (!target) return Object.values(schema).forEach(gather);
    const name = (schema as { $ref: string }).$ref.split('/').at(-1)!;
    if (!definitions[name]) gather((definitions[name] = target));
  }
  gather(root);
  return Object.keys(definitions).length > 0 ? { ...root, definitions } : root;
}

/** The JSON Schema of a whole file, for other editors and tools. */
export function fileSchema({ name, version, sections }: RecordFormat): object {
  const properties = [...sections.values()].map(({ name, kind, description, schema, ids }) => [
    name,
    kind === 'record'
      ? { description, ...schema }
      : {
          description,
          type: 'object',
          propertyNames: { pattern: (ids?.pattern ?? ID_PATTERN).source },
          additionalProperties: schema,
        },
  ]);
  return withDefinitions({
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Hillfort ${name}`,
    type: 'object',
    required: ['format'],
    properties: {
      format: { description: 'The version of the file format.', const: version },
      ...Object.fromEntries(properties),
    },
  });
}
