import { InputError } from '../../base/errors';
import { isNesting, stepTo, storageOf } from '../baked/storage';
import { C_PRELUDE, C_READER } from './cReader';
import { stringLiteral } from './cSyntax';
import { CTypes, TEXT, U32, type CType, type Member } from './cTypes';
import { GENERATED } from './identifiers';
import type { ProjectTypes, RowType } from './projectTypes';

export const USUAL_PREFIX = 'game';

const INTRODUCTION = `/*
 * ${GENERATED}
 *
 * C99 or C++. Each type of component has these, and each kind of graph node all but the last:
 *
 *   $_count_TYPE(&level)                          how many rows the level has
 *   $_read_TYPE(&level, row, &one, &arena)        one of them
 *   $_read_all_TYPE(&level, &list, &arena)        all of them, into the arena
 *   $_find_TYPE(&level, "id", &one, &arena)       an entity's first of that type
 *
 * Texts point into the level's bytes, and lists into the arena, which may be NULL where there are
 * none. A read that fails gives zeros.
 */`;

type Kind = 'components' | 'nodes';

/** The columns that each row of a section has before its variables. */
function ownMembers(types: CTypes, kind: Kind): Member[] {
  const [vec3, quat] = [types.floats('vec3'), types.floats('quat')];
  const columns: Record<string, CType> = {
    ...(kind === 'components'
      ? { entityRow: U32, componentId: TEXT }
      : { nodeId: TEXT, graphIndex: U32 }),
    position: vec3,
    quaternion: quat,
    scale: vec3,
  };
  return Object.entries(columns).map(([name, type]) => ({ identifier: name, step: name, type }));
}

/** Adds the struct of a section's rows, and returns the functions that read it. */
function addRowType(types: CTypes, kind: Kind, row: RowType, name: string): string {
  const { prefix } = types;
  const own = ownMembers(types, kind);
  const taken = own.map(({ step }) => step);
  const keys = Object.keys(row.fields.properties);
  const variables = types.membersOf(name, row.fields.properties, taken);
  const isApart = ({ schema }: Member, at: number): boolean =>
    [...taken, 'extra'].includes(keys[at]) || isNesting(storageOf(schema!));
  const inSection = [
    ...own,
    ...variables.flatMap((member, at) =>
      isApart(member, at) ? [] : { ...member, step: keys[at] },
    ),
  ];
  const read = [...inSection, ...variables.filter(isApart)];
  const type = types.structOf(name, [...own, ...variables], row.description, read);
  const list = types.listTypeOf(type).spelling;

  const table = types.privateName(`${type.stem}_table`);
  const [kindText, nameText, fieldsText] = [kind, row.name, kind + stepTo(row.name)].map(
    stringLiteral,
  );
  types.tables.push(
    `static const ${prefix}_table_ ${table} = {${kindText}, ${nameText}, ${fieldsText}, sizeof(${name}), ${type.parts!.table}, ${inSection.length}, ${read.length}};`,
  );
  const define = (verb: string, returns: string, parameters: string, result: string): string =>
    `static inline ${returns} ${types.name(`${verb}_${type.stem}`)}(const hf_level *level${parameters}) {\n  return ${result};\n}`;
  const reader = (verb: string, parameters: string, result: string): string =>
    define(verb, `${prefix}_status`, `, ${parameters}, ${prefix}_arena *arena`, result);
  const readRow = (at: string): string =>
    `${prefix}_read_rows_(level, &${table}, ${at}, 1, out, arena)`;
  return [
    define('count', 'uint32_t', '', `hf_find_section(level, ${kindText}, ${nameText}).rows`),
    reader('read', `uint32_t row, ${name} *out`, readRow('row')),
    reader('read_all', `${list} *out`, `${prefix}_read_all_(level, &${table}, out, arena)`),
    ...(kind === 'components'
      ? [
          reader(
            'find',
            `const char *entity, ${name} *out`,
            readRow(`${prefix}_row_of_(level, &${table}, entity)`),
          ),
        ]
      : []),
  ].join('\n');
}

/** A header of a project's types, every global name in which starts with `prefix`. */
export function cHeaderOf(project: ProjectTypes, prefix = USUAL_PREFIX): string {
  if (!/^[A-Za-z][A-Za-z0-9]*$/.test(prefix) || /^(hf|hillfort)$/i.test(prefix))
    throw new InputError(
      `The prefix must be letters and digits, other than "hf", not "${prefix}".`,
    );
  const [introduction, prelude, reader] = [INTRODUCTION, C_PRELUDE, C_READER].map((text) =>
    text.replaceAll('$', prefix),
  );
  const guard = `${prefix}_HILLFORT_TYPES_`;
  const types = new CTypes(prefix, [guard, ...`${prelude} ${reader}`.match(/\w+/g)!]);

  // Named before any type that is named after a field, so that adding a field renames none of them.
  const rows = (['components', 'nodes'] as const).flatMap((kind) =>
    [true, false].flatMap((isDeclared) => {
      const some = project[kind].filter((row) => row.isDeclared === isDeclared);
      const spell = (words: string): string => (kind === 'nodes' ? `${words}_node` : words);
      const names = types.names(
        some.map(({ name }) => name),
        spell,
      );
      return some.map((row) => ({ kind, row, name: names.get(row.name)! }));
    }),
  );
  const constants = Object.entries(project.names).map(([kind, names]) => {
    const identifiers = types.names(names, (words) => `${kind}_${words}`);
    return names
      .map((name) => `#define ${identifiers.get(name)} ${stringLiteral(name)}`)
      .join('\n');
  });
  for (const schema of project.shared) types.typeOf(schema, '');
  const functions = rows.map(({ kind, row, name }) => addRowType(types, kind, row, name));

  const blocks = [
    `${introduction}\n#ifndef ${guard}\n#define ${guard}`,
    prelude,
    '/* ---- Names ---- */',
    ...constants.filter(Boolean),
    '/* ---- Types ---- */',
    ...types.typedefs,
    reader,
    types.tables.join('\n'),
    '/* ---- Reading ---- */',
    ...functions,
    '#endif',
  ];
  return `${blocks.join('\n\n')}\n`;
}
