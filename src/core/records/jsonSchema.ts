import { ID_PATTERN } from '../base/ids';
import type { RecordFormat } from './format';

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
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Hillfort ${name}`,
    type: 'object',
    required: ['format'],
    properties: {
      format: { description: 'The version of the file format.', const: version },
      ...Object.fromEntries(properties),
    },
  };
}
