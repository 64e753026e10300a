import assert from 'node:assert/strict';
import fc from 'fast-check';
import { builtInRegistry } from '../../../src/core/base/registry';
import { generatorNodes } from '../../../src/core/edit/generators/registry';
import { builtInComponents } from '../../../src/core/model/components/registry';
import { builtInGraphKinds } from '../../../src/core/model/graphs/kinds';
import { scriptNodes } from '../../../src/core/model/scripts/registry';
import { fitsSchema } from '../../../src/core/records/fits';
import { schemaProblems } from '../../../src/core/records/validate';
import { filters } from '../../../src/core/registry/filters';
import { fileKinds } from '../../../src/core/review/context/fileKinds';

const entriesOf = (list) => [...list(builtInRegistry).values()];

const schemas = [
  ...Object.values(fileKinds).flatMap(({ format }) =>
    [...format.sections.values()].map(({ schema }) => schema),
  ),
  ...[...builtInComponents, ...builtInGraphKinds].map(({ schema }) => schema),
  ...[scriptNodes, generatorNodes].flatMap(entriesOf).flatMap(({ settings }) => settings ?? []),
  ...entriesOf(filters).map(({ params }) => params),
];

const STRAYS = [null, true, 0, -1, 0.5, 2, 1e9, '', 'a b', 'gate', '#80c0ff', [], {}, [1, 2, 3]];

/** Values that have much of a schema's shape, so that its inner keywords get to decide. */
function near(schema, depth = 0) {
  const { properties, items, additionalProperties: rest, minimum, maximum } = schema;
  const own = [schema.default, minimum, maximum, schema.exclusiveMinimum, ...(schema.enum ?? [])];
  const plain = fc.constantFrom(...STRAYS, ...own.filter((value) => value !== undefined));
  if (depth > 4) return plain;
  const inner = (child) => near(child, depth + 1);
  const members = Object.entries(properties ?? {});
  const shaped = [
    ...members.map(([key, child]) =>
      inner(child).map((value) => ({
        ...Object.fromEntries((schema.required ?? []).map((name) => [name, 'gate'])),
        [key]: value,
      })),
    ),
    Array.isArray(items) && fc.tuple(...items.map(inner)),
    items?.type && fc.array(inner(items), { maxLength: 4 }),
    rest?.type && fc.dictionary(fc.constantFrom('gate', 'a b'), inner(rest), { maxKeys: 1 }),
  ].filter(Boolean);
  return fc.oneof(plain, ...shaped, ...shaped);
}

describe('fitsSchema', () => {
  it("gives Ajv's verdict on every schema of a file, component, node and filter", () => {
    const verdicts = new Set();
    for (const schema of schemas) {
      for (const value of fc.sample(near(schema), { seed: 17, numRuns: 300 })) {
        const [problem] = schemaProblems(schema, value, 'it');
        verdicts.add(!problem);
        assert.equal(
          fitsSchema(schema, value),
          !problem,
          problem?.message ?? JSON.stringify(value),
        );
      }
    }
    assert.equal(verdicts.size, 2);
  });
});
