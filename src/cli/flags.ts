import type { TObject, TSchema } from '@sinclair/typebox';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { attributeValue } from '../core/io/xml';
import { schemaProblems, type Json } from '../core/records';

export const flagOf = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

function parseFlag(name: string, schema: TSchema, text: string): Json {
  const value =
    schema.type === 'array'
      ? text.split(',').map((item) => attributeValue(schema.items, item.trim()))
      : attributeValue(schema, text);
  const [problem] = schemaProblems(schema, value, flagOf(name));
  if (problem) throw new InvalidArgumentError(problem.message);
  if (schema.widget === 'range' && !((value as number[])[0] < (value as number[])[1])) {
    throw new InvalidArgumentError('The first number must be lower than the second.');
  }
  return value;
}

function placeholder(schema: TSchema): string {
  if (schema.type === 'boolean') return '[true|false]';
  if (schema.enum) return `<${schema.enum.join('|')}>`;
  if (schema.type === 'array') return schema.widget === 'range' ? '<min,max>' : '<a,b,…>';
  return schema.type === 'string' ? `<${schema.refersTo ? 'id' : 'text'}>` : '<n>';
}

/** Gives a command one flag for each of a schema's fields. Commander hands them back by field name. */
export function addFlags(command: Command, { properties, required = [] }: TObject): Command {
  for (const [name, schema] of Object.entries(properties)) {
    if (command.options.some(({ long }) => long === flagOf(name))) continue;
    const option = new Option(`${flagOf(name)} ${placeholder(schema)}`, schema.description);
    option.argParser((text) => parseFlag(name, schema, text));
    if (schema.default !== undefined) option.default(schema.default);
    else option.makeOptionMandatory(required.includes(name));
    command.addOption(option);
  }
  return command;
}
