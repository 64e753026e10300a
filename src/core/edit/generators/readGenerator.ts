import type { TSchema } from '@sinclair/typebox';
import { inFile, InputError } from '../../base/errors';
import { nodeTitle, pinAt, type Graph } from '../../model/nodes/graph';
import { graphProblems } from '../../model/nodes/graphProblems';
import { generatorFormat, type NodeDoc } from '../../model/nodes/nodeDoc';
import { shapeProblems } from '../nodes/shape';
import type { Catalog } from '../../model/catalog/catalog';
import { foldersOf } from '../../model/config/config';
import { foldName, joinPath } from '../../base/paths';
import { fitsSchema } from '../../records/fits';
import { sectionOf } from '../../records/format';
import { own } from '../../records/json';
import type { Validator } from '../../records/parsedText';
import type { Problem } from '../../records/problem';
import { RecordText } from '../../records/recordText';
import { lineAndColumn } from '../../base/text';
import { didYouMean } from '../../base/words';
import { generatorGraph } from './pass';

export const GENERATOR_SUFFIX = '.generator.json';

/** The file that a name in the generators folder, or a path, stands for. */
export function generatorPath({ config, generators }: Catalog, written: string): string {
  if (/\.json$/i.test(written)) return written;
  const folder = foldersOf(config).generators;
  if (generators.some((name) => foldName(name) === foldName(written)))
    return joinPath(folder, written + GENERATOR_SUFFIX);
  const hints =
    didYouMean(written, generators) || ' Give a name from there, or the path of a file.';
  throw new InputError(
    written === ''
      ? 'Choose a generator.'
      : `There is no generator "${written}" in ${folder}.${hints}`,
  );
}

/** The name by which filters know a file: that within the generators folder, or else its path. */
export const generatorName = (catalog: Catalog, file: string): string =>
  catalog.generators.find((name) => generatorPath(catalog, name) === file) ?? file;

const validate: Validator = (table, id, json) => {
  const section = sectionOf(generatorFormat, table, id);
  if (!section) return [];
  return section.name === table
    ? shapeProblems(section.schema, json)
    : [{ path: [], message: `"${id}" must be an object keyed by id.` }];
};

/** Values of the wrong type. They are errors, since a run would silently use the defaults. */
const misfitValues = (graph: Graph): Problem[] =>
  graph.doc.nodes.sorted().flatMap(([id, { type, values = {} }]) =>
    Object.entries(values).flatMap(([name, value]): Problem[] => {
      const schema =
        own<TSchema>(graph.library.get(type)?.settings?.properties, name) ??
        pinAt(graph, { node: id, side: 'inputs', name })?.schema;
      if (!schema || fitsSchema(schema, value)) return [];
      const message = `"${name}" of ${nodeTitle(graph, id)} cannot be ${JSON.stringify(value).slice(0, 40)}.`;
      const at = { table: 'nodes', id, path: ['values', name] };
      return [{ severity: 'error', code: 'schema', message, at }];
    }),
  );

/** A generator that can run. Otherwise it throws, with the line. */
export const readGenerator = (file: string, text: string, catalog?: Catalog): NodeDoc =>
  inFile(file, () => {
    const records = new RecordText(generatorFormat, text, validate).assertSound();
    if (records.doc.conflicts.size > 0)
      throw new InputError('The generator has merge conflicts that are not resolved.');
    const graph = generatorGraph(records.doc, catalog);
    const problem = [...graphProblems(graph), ...misfitValues(graph)].find(
      ({ severity }) => severity === 'error',
    );
    if (!problem) return records.doc;
    throw new InputError(problem.message, lineAndColumn(text, records.spanOf(problem).offset));
  });
