import type { TSchema } from '@sinclair/typebox';
import { isInMetres, stepTo, storageOf } from '../baked/storage';
import { commentLine, declaration, memberName, memberScope, stringLiteral } from './cSyntax';
import { Identifiers, wordsOf } from './identifiers';
import { choicesOf } from './projectTypes';

/** A type in C, with what the reader's tables say of it. */
export interface CType {
  readonly spelling: string;
  /** What a list of it is named after. */
  readonly stem: string;
  /** Of the reader's enum, without its prefix. */
  readonly kind: string;
  readonly parts?: { readonly table: string; readonly count: number };
}

export interface Member {
  readonly identifier: string;
  /** What it adds to the name of a column. */
  readonly step: string;
  readonly type: CType;
  readonly schema?: TSchema;
}

const plain = (spelling: string, stem: string, kind: string): CType => ({ spelling, stem, kind });

export const TEXT = plain('const char *', 'string', 'text');
export const U32 = plain('uint32_t', 'uint32', 'u32');
const PLAIN_TYPES = {
  u8: plain('bool', 'bool', 'u8'),
  i32: plain('int32_t', 'int32', 'i32'),
  i64: plain('int64_t', 'int64', 'i64'),
  f32: plain('float', 'float', 'f32'),
  f64: plain('double', 'double', 'f64'),
  json: plain('const char *', 'json', 'json'),
};

const describe = ({ description, unit }: Partial<TSchema> = {}, type: CType): string =>
  [description, unit && `In ${unit}.`, type.kind === 'json' && 'As JSON.']
    .filter(Boolean)
    .join(' ');

/** Writes the typedefs of a header, each after those that it uses, and the reader's table for each. */
export class CTypes {
  readonly typedefs: string[] = [];
  readonly tables: string[] = [];
  private readonly globals: Identifiers;
  private readonly made = new Map<string, CType>();

  constructor(
    readonly prefix: string,
    reserved: Iterable<string>,
  ) {
    this.globals = new Identifiers(reserved);
  }

  /** A new global identifier. */
  name(words: string): string {
    return this.globals.take(`${this.prefix}_${words}`);
  }

  names(names: readonly string[], spell: (words: string) => string): Map<string, string> {
    return this.globals.takeAll(names, (words) => `${this.prefix}_${spell(words)}`);
  }

  floats(name: 'vec3' | 'quat'): CType {
    return plain(`${this.prefix}_${name}`, name, 'f32');
  }

  /** `hint` names the type, unless it is shared or needs no name. */
  typeOf(schema: TSchema, hint: string): CType {
    const storage = storageOf(schema);
    const named = (make: (name: string) => CType, suffix = ''): CType =>
      schema.typeName === undefined
        ? make(this.name(hint))
        : this.once(`${storage} ${schema.typeName}`, () =>
            make(this.name(wordsOf(schema.typeName) + suffix)),
          );
    switch (storage) {
      case 'text':
        return schema.enum ? named((name) => this.enumOf(name, choicesOf(schema))) : TEXT;
      case 'vector':
        return this.floats('vec3');
      case 'flags':
        return named((name) => this.flagsOf(name, schema.items.enum), '_flags');
      case 'struct':
        return named((name) =>
          this.structOf(
            name,
            this.membersOf(name, schema.properties),
            schema.typeName && schema.description,
          ),
        );
      case 'list':
        return this.listOf(this.typeOf(schema.items, `${hint}_item`));
      default:
        return PLAIN_TYPES[storage === 'f64' && schema.type === 'integer' ? 'i64' : storage];
    }
  }

  membersOf(
    owner: string,
    properties: Readonly<Record<string, TSchema>>,
    taken?: string[],
  ): Member[] {
    const identifiers = memberScope(this.prefix, taken).takeAll(
      Object.keys(properties),
      memberName,
    );
    return Object.entries(properties).map(([name, schema]) => ({
      identifier: identifiers.get(name)!,
      step: stepTo(name),
      type: this.typeOf(schema, `${this.stemOf(owner)}_${wordsOf(name)}`),
      schema,
    }));
  }

  /** The reader's table lists the members in the order of `read`. */
  structOf(name: string, members: readonly Member[], description?: string, read = members): CType {
    const lines = members.map(
      ({ identifier, type, schema }) =>
        `${commentLine(describe(schema, type), '  ')}  ${declaration(type.spelling, identifier)};\n`,
    );
    const body = lines.join('') || '  char unused;\n';
    this.typedefs.push(`${commentLine(description)}typedef struct ${name} {\n${body}} ${name};`);
    const entries = read.map(({ identifier, step, type, schema }) =>
      this.entry(
        step,
        type,
        `offsetof(${name}, ${identifier})`,
        this.usualOf(`${name}_${identifier}`, schema),
      ),
    );
    return this.withTable(name, 'struct', entries);
  }

  /** The typedef of a list, which needs no table if no field is of it. */
  listTypeOf(item: CType): CType {
    return this.once(`list type ${item.stem} ${item.spelling}`, () => {
      const name = this.name(`${item.stem}_list`);
      const items = item.spelling.endsWith('*')
        ? `${item.spelling}const`
        : `const ${item.spelling}`;
      this.typedefs.push(
        `typedef struct ${name} {\n  uint32_t count;\n  ${items} *items;\n} ${name};`,
      );
      return plain(name, this.stemOf(name), 'list');
    });
  }

  private listOf(item: CType): CType {
    const { spelling } = this.listTypeOf(item);
    return this.once(`list ${spelling}`, () =>
      this.withTable(spelling, 'list', [this.entry('', item)]),
    );
  }

  private enumOf(name: string, choices: readonly string[]): CType {
    const identifiers = this.names(choices, (words) => `${this.stemOf(name)}_${words}`);
    const lines = choices.map((choice) => `  ${identifiers.get(choice)}`);
    this.typedefs.push(`typedef enum ${name} {\n${lines.join(',\n')}\n} ${name};`);
    return this.withTable(
      name,
      'choice',
      choices.map((choice) => this.entry(choice, TEXT)),
    );
  }

  private flagsOf(name: string, flags: readonly string[]): CType {
    const identifiers = memberScope(this.prefix).takeAll(flags, memberName);
    const type = PLAIN_TYPES.u8;
    return this.structOf(
      name,
      flags.map((flag) => ({ identifier: identifiers.get(flag)!, step: stepTo(flag), type })),
    );
  }

  private usualOf(member: string, schema?: TSchema): string {
    if (!schema?.sparse) return 'NULL';
    const { default: usual, type } = schema;
    const number = type === 'string' || type === 'array' ? 0 : Number(usual ?? 0);
    const text = type === 'string' ? (usual ?? '') : JSON.stringify(usual ?? null);
    const name = this.privateName(`${this.stemOf(member)}_usual`);
    this.tables.push(
      `static const ${this.prefix}_usual_ ${name} = {${number}, ${isInMetres(schema)}, ${stringLiteral(text)}};`,
    );
    return `&${name}`;
  }

  private entry(
    step: string,
    { spelling, kind, parts }: CType,
    offset = '0',
    usual = 'NULL',
  ): string {
    const [table, count] = [parts?.table ?? 'NULL', parts?.count ?? 0];
    return `  {${stringLiteral(step)}, ${this.prefix}_${kind}_, ${offset}, sizeof(${spelling}), ${table}, ${count}, ${usual}},\n`;
  }

  private withTable(name: string, kind: string, entries: readonly string[]): CType {
    const type = plain(name, this.stemOf(name), kind);
    if (entries.length === 0) return type;
    const table = this.privateName(`${type.stem}_parts`);
    this.tables.push(`static const ${this.prefix}_field_ ${table}[] = {\n${entries.join('')}};`);
    return { ...type, parts: { table, count: entries.length } };
  }

  /** As in hillfort.h, a name that ends in an underscore is not for the game. */
  privateName(words: string): string {
    return this.globals.take(`${this.prefix}_${words.replaceAll('__', '_')}_`);
  }

  stemOf(name: string): string {
    return name.slice(this.prefix.length + 1);
  }

  private once(key: string, make: () => CType): CType {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key)!;
  }
}
