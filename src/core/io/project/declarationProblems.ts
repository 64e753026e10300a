import { MAX_STRUCT_FIELDS } from '../../base/limits';
import { commonFields } from '../../model/components/componentType';
import { CONFIG_FILE, type ProjectConfig } from '../../model/config/config';
import { declarationsIn, VARIABLES_KEYS, type Declaration } from '../../model/config/declarations';
import { soundStructs } from '../../model/config/fieldType';
import { RESERVED_COMPONENT_TYPES, RESERVED_GRAPH_KINDS } from '../../model/config/reservedNames';
import { HANDLES_OF_TYPE, idleKeysOf, type Variable } from '../../model/config/variables';
import { variableSchema } from '../../model/config/variableSchema';
import { nodeFields } from '../../model/graphs/graphKind';
import { ROOT, type RecordRef } from '../../records/change';
import { isObject, type Json, type Path } from '../../records/json';
import { schemaProblems } from '../../records/validate';

/** Something that is declared in a well-formed way, and still cannot be used as it is written. */
export interface DeclarationProblem {
  readonly message: string;
  /** Within its record. */
  readonly path: Path;
  readonly onKey?: boolean;
  /** Without it, the problem is an error. */
  readonly severity?: 'warning';
  /** The value that was probably meant. */
  readonly meant?: Json;
  /** What mends it, if it is taken out. */
  readonly removable?: Path;
  /** The key of hillfort.json that lacks a name. */
  readonly lacks?: { readonly key: 'structs' | 'choices'; readonly name: string };
}

const SHARED = [
  { key: 'struct', among: 'structs', own: 'fields', noun: 'struct' },
  { key: 'choice', among: 'choices', own: 'choices', noun: 'list of choices' },
] as const;

const onKey = (path: Path, message: string, severity?: 'warning'): DeclarationProblem => ({
  message,
  path,
  onKey: true,
  severity,
  removable: path,
});

function* repeatedChoices(
  choices: readonly string[] = [],
  at: Path,
): Generator<DeclarationProblem> {
  const seen = new Set<string>();
  for (const [index, choice] of choices.entries()) {
    const path = [...at, index];
    if (seen.has(choice))
      yield { message: `"${choice}" is listed twice.`, path, severity: 'warning', removable: path };
    seen.add(choice);
  }
}

function* problemsOfKeys(
  { variable, path }: Declaration,
  config: ProjectConfig,
): Generator<DeclarationProblem> {
  const { type, minimum = -Infinity, maximum = Infinity, handle } = variable;
  const idle = idleKeysOf(variable);
  const isUsed = (key: keyof Variable): boolean => key in variable && !idle.includes(key);
  for (const key of idle)
    yield onKey([...path, key], `"${key}" has no effect on the type "${type}".`, 'warning');
  if (isUsed('minimum') && minimum > maximum)
    yield onKey([...path, 'minimum'], `The minimum is more than the maximum, ${maximum}.`);
  if (isUsed('handle') && !HANDLES_OF_TYPE[type]!.includes(handle!)) {
    const [meant] = HANDLES_OF_TYPE[type]!;
    const message = `The type "${type}" cannot be drawn as "${handle}".`;
    yield { message, path: [...path, 'handle'], meant };
  }
  for (const { key, among, own, noun } of SHARED.filter(({ key }) => isUsed(key))) {
    const name = variable[key]!;
    if (!Object.hasOwn(config[among] ?? {}, name)) {
      const message = `hillfort.json declares no ${noun} "${name}".`;
      yield { message, path: [...path, key], lacks: { key: among, name } };
    }
    if (own in variable)
      yield onKey([...path, own], `"${own}" has no effect beside "${key}".`, 'warning');
  }
  if (['choice', 'flags'].includes(type) && !isUsed('choice') && !isUsed('choices')) {
    const message = `There is nothing to choose from. Give it "choices", or the name of a shared "choice".`;
    yield { message, path: [...path, 'type'], severity: 'warning' };
  }
  yield* repeatedChoices(variable.choices, [...path, 'choices']);
}

function problemsOfDefault(
  { variable, path }: Declaration,
  config: ProjectConfig,
): DeclarationProblem[] {
  if (variable.default === undefined) return [];
  const at = [...path, 'default'];
  return schemaProblems(variableSchema(variable, config), variable.default as Json, 'default').map(
    ({ message, path, meant }) => ({ message, path: [...at, ...path], meant, removable: at }),
  );
}

function* problemsOfShared(
  id: string,
  record: unknown,
  config: ProjectConfig,
): Generator<DeclarationProblem> {
  for (const [name, shared] of Object.entries(isObject(record) ? record : {})) {
    if (id === 'choices' && Array.isArray(shared)) yield* repeatedChoices(shared, [name]);
    if (id === 'structs' && !soundStructs(config).has(name)) {
      const message = `The struct "${name}" holds itself, or one that does, or more than ${MAX_STRUCT_FIELDS} fields in all. Its values are not checked.`;
      yield { message, path: [name], onKey: true };
    }
  }
}

/** The problems of the variables that a record of hillfort.json or of a script declares. */
export const declarationProblems = (
  ref: RecordRef,
  record: unknown,
  config: ProjectConfig,
): DeclarationProblem[] => [
  ...(ref.table === ROOT ? problemsOfShared(ref.id, record, config) : []),
  ...[...declarationsIn(ref, record)].flatMap((declaration) => [
    ...problemsOfKeys(declaration, config),
    ...problemsOfDefault(declaration, config),
  ]),
];

const RESERVED = [
  { key: 'components', noun: 'component', names: RESERVED_COMPONENT_TYPES, fields: commonFields },
  { key: 'graphKinds', noun: 'graph node', names: RESERVED_GRAPH_KINDS, fields: nodeFields },
] as const;

/** The names in hillfort.json that are Hillfort's own. Their paths start at the top of the file. */
export function* reservedNameProblems(config: ProjectConfig): Generator<DeclarationProblem> {
  for (const { key, noun, names, fields } of RESERVED) {
    for (const [type, { variables = {} }] of Object.entries(config[key] ?? {})) {
      if (names.has(type)) {
        const message = `"${type}" is built in and cannot be declared again, so this declaration is not used. Give it another name.`;
        yield onKey([key, type], message);
        continue;
      }
      for (const name of Object.keys(variables)) {
        const path = [key, type, 'variables', name];
        if (Object.hasOwn(fields, name)) {
          const message = `Every ${noun} has a "${name}", so this variable is not used. Give it another name.`;
          yield onKey(path, message);
        } else if (name === 'id' && key === 'components') {
          const message = `In an Object, "id" is the component's own, so no Object can set this variable.`;
          yield onKey(path, message, 'warning');
        }
      }
    }
  }
}

/** All the problems of a project's declarations. Their paths start at the top of hillfort.json. */
export const configProblems = (config: ProjectConfig): DeclarationProblem[] => [
  ...reservedNameProblems(config),
  ...([...Object.keys(VARIABLES_KEYS), 'choices'] as (keyof ProjectConfig & string)[]).flatMap(
    (id) =>
      declarationProblems({ table: ROOT, id }, config[id], config).map((problem) => ({
        ...problem,
        path: [id, ...problem.path],
      })),
  ),
];

/** A line for each declaration that an export cannot honour. */
export const declarationErrors = (config: ProjectConfig): string[] =>
  configProblems(config)
    .filter(({ severity }) => severity !== 'warning')
    .map(({ path, message }) => `${CONFIG_FILE}, at ${path.join('.')}: ${message}`);
