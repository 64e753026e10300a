import { fitsSchema } from '../../records/fits';
import { own, type Path } from '../../records/json';
import { ROOT, type RecordRef } from '../../records/change';
import { ProjectConfig } from './config';
import { Variable, type Variables } from './variables';

/** A variable, and where in its record it is declared. */
export interface Declaration {
  readonly variable: Variable;
  readonly path: Path;
}

/** The keys of hillfort.json whose entries declare variables, and the key of those in each entry. */
export const VARIABLES_KEYS = {
  components: 'variables',
  structs: 'fields',
  graphKinds: 'variables',
} as const;

/** A declaration, and then those of its items and fields. */
export function* withNested(variable: Variable, path: Path): Generator<Declaration> {
  yield { variable, path };
  if (variable.of) yield* withNested(variable.of, [...path, 'of']);
  yield* eachWithNested(variable.fields, [...path, 'fields']);
}

function* eachWithNested(variables: Variables = {}, path: Path): Generator<Declaration> {
  for (const [name, variable] of Object.entries(variables))
    yield* withNested(variable, [...path, name]);
}

type Holders = Readonly<Record<string, Readonly<Record<string, Variables>>>>;

/** Every declaration in a record of hillfort.json or of a script. A malformed record has none. */
export function* declarationsIn({ table, id }: RecordRef, record: unknown): Generator<Declaration> {
  if (table === 'variables' && fitsSchema(Variable, record))
    yield* withNested(record as Variable, []);
  for (const list of table === 'functions' ? ['inputs', 'outputs'] : []) {
    const pins = (record as Holders[string] | undefined)?.[list];
    if (fitsSchema(Variable.properties.fields, pins)) yield* eachWithNested(pins, [list]);
  }
  const key = table === ROOT && own<string>(VARIABLES_KEYS, id);
  if (!key || !fitsSchema(ProjectConfig.properties[id as keyof typeof VARIABLES_KEYS], record))
    return;
  for (const [name, holder] of Object.entries(record as Holders))
    yield* eachWithNested(holder[key], [name, key]);
}
