import type { TSchema } from '@sinclair/typebox';
import { capitalised } from '../../base/words';
import { storageOf } from '../baked/storage';
import { commentText, GENERATED, Identifiers } from './identifiers';
import { choicesOf, type ProjectTypes, type RowType } from './projectTypes';

const PRELUDE = `/* eslint-disable */
// ${GENERATED}

export type Vec3 = [x: number, y: number, z: number];

export type Placed = {
  readonly position: Vec3;
  readonly quaternion: [x: number, y: number, z: number, w: number];
  readonly scale: Vec3;
};`;

const AUGMENTATION = `// This types what loadLevel returns, in every file of the program.
// @ts-ignore: the types above also serve a game that does not have the package.
declare module 'hillfort/runtime' {
  interface ProjectTypes {
    components: ComponentsByType;
    nodes: NodesByKind;
  }
}`;

/** This file's own names, and those that a compiler's output may rely on. */
const RESERVED = 'Vec3 Placed ComponentsByType NodesByKind ProjectTypes Object Promise Symbol';

const quoted = (text: string): string =>
  JSON.stringify(text).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);

const keyOf = (name: string): string => (/^[A-Za-z_$][\w$]*$/.test(name) ? name : quoted(name));

const pascalCase = (words: string): string =>
  words.split('_').map(capitalised).join('').replace(/^\d/, '_$&');

const unionOf = (values: readonly string[]): string => values.map(quoted).join(' | ') || 'never';

const commentOn = (text: string | undefined, indent = ''): string =>
  text ? `${indent}/** ${commentText(text).replaceAll('@', '\\@')} */\n` : '';

function describe({ description = '', unit, sparse, default: usual }: TSchema): string {
  const absence =
    usual === undefined ? 'Absent if unused.' : `If absent, ${JSON.stringify(usual)}.`;
  return [description, unit && `In ${unit}.`, sparse && absence].filter(Boolean).join(' ');
}

class Writer {
  private readonly identifiers = new Identifiers(RESERVED.split(' '));
  private readonly shared: Readonly<Record<'choice' | 'struct', ReadonlyMap<string, string>>>;
  private readonly lists: ReadonlyMap<string, string>;

  /** A declaration file can hold no values. */
  constructor(
    private readonly types: ProjectTypes,
    private readonly hasValues: boolean,
  ) {
    const { identifiers } = this;
    this.lists = identifiers.takeAll(
      Object.keys(types.names),
      (kind) => `${capitalised(kind)}Name`,
    );
    const named = (type: string): Map<string, string> =>
      identifiers.takeAll(
        types.shared.filter((schema) => schema.type === type).map(({ typeName }) => typeName),
        pascalCase,
      );
    this.shared = { choice: named('string'), struct: named('object') };
  }

  write(): string {
    const { shared, components, nodes, names } = this.types;
    const blocks = [
      PRELUDE,
      ...shared.filter(({ type }) => type).map((schema) => this.sharedType(schema)),
      ...this.rowTypes('ComponentsByType', components, '', (name) => ({ type: quoted(name) })),
      ...this.rowTypes('NodesByKind', nodes, 'Node', () => ({
        id: 'string',
        next: 'readonly string[]',
      })),
      ...Object.entries(names).map(([kind, all]) => this.choice(this.lists.get(kind)!, all)),
      AUGMENTATION,
    ];
    return `${blocks.join('\n\n')}\n`;
  }

  private choice(identifier: string, values: readonly string[]): string {
    if (!this.hasValues) return `export type ${identifier} = ${unionOf(values)};`;
    const items = values.map((value) => `\n  ${quoted(value)},`).join('');
    return `export const ${identifier} = [${items && `${items}\n`}] as const;\nexport type ${identifier} = (typeof ${identifier})[number];`;
  }

  private sharedType(schema: TSchema): string {
    if (schema.enum) return this.choice(this.shared.choice.get(schema.typeName)!, schema.enum);
    const identifier = this.shared.struct.get(schema.typeName);
    return `${commentOn(schema.description)}export type ${identifier} = ${this.members(schema.properties, '')};`;
  }

  private rowTypes(
    index: string,
    rows: readonly RowType[],
    suffix: string,
    ownOf: (name: string) => Readonly<Record<string, string>>,
  ): string[] {
    const identifiers = new Map(
      [true, false].flatMap((isDeclared) => [
        ...this.identifiers.takeAll(
          rows.filter((row) => row.isDeclared === isDeclared).map(({ name }) => name),
          (words) => pascalCase(words) + suffix,
        ),
      ]),
    );
    const types = rows.map(({ name, description, fields }) => {
      // The loader puts its own fields over variables of the same name.
      const own = ownOf(name);
      const shown = Object.entries(fields.properties).filter(
        ([key]) => key !== 'quaternion' && !Object.hasOwn(own, key),
      );
      const first = Object.entries(own).map(([key, type]) => `  readonly ${key}: ${type};`);
      const body = this.members(Object.fromEntries(shown), '', first);
      return `${commentOn(description)}export type ${identifiers.get(name)} = Placed & ${body};`;
    });
    const entries = rows.map(({ name }) => `  ${keyOf(name)}: ${identifiers.get(name)};\n`);
    return [...types, `export type ${index} = {\n${entries.join('')}};`];
  }

  private members(
    properties: Record<string, TSchema>,
    indent: string,
    first: string[] = [],
  ): string {
    const inner = `${indent}  `;
    const lines = Object.entries(properties).map(
      ([name, schema]) =>
        `${commentOn(describe(schema), inner)}${inner}readonly ${keyOf(name)}${schema.sparse ? '?' : ''}: ${this.typeOf(schema, inner)};`,
    );
    return ['{', ...first, ...lines, `${indent}}`].join('\n');
  }

  private typeOf(schema: TSchema, indent: string): string {
    const listOf = (item: string): string =>
      `readonly ${/^\w+$/.test(item) ? item : `(${item})`}[]`;
    const choice = (values: readonly string[]): string =>
      this.shared.choice.get(schema.typeName) ?? unionOf(values);
    switch (storageOf(schema)) {
      case 'u8':
        return 'boolean';
      case 'text':
        return schema.enum ? choice(choicesOf(schema)) : 'string';
      case 'vector':
        return 'Vec3';
      case 'flags':
        return listOf(choice(schema.items.enum));
      case 'list':
        return listOf(this.typeOf(schema.items, indent));
      case 'struct':
        return this.shared.struct.get(schema.typeName) ?? this.members(schema.properties, indent);
      case 'json':
        if (schema.type === 'object') return '{ readonly [key: string]: unknown }';
        if (schema.type !== 'array') return 'unknown';
        return listOf(this.typeOf(schema.items, indent)) + (schema.sparse ? ' | null' : '');
      default:
        return 'number';
    }
  }
}

/** A module of a project's types. For a `.d.ts` file, its lists of names are types alone. */
export const typescriptOf = (types: ProjectTypes, { isDeclarationFile = false } = {}): string =>
  new Writer(types, !isDeclarationFile).write();
