import type { TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { ID_PATTERN } from '../base/ids';
import { memoized } from '../base/memo';
import { closest, didYouMean } from '../base/words';
import { ROOT, type Doc } from './change';
import { sectionOf, type RecordFormat } from './format';
import { isObject, valueAt, type Json, type Path } from './json';
import { withDefinitions } from './jsonSchema';
import type { Validator } from './parsedText';
import type { RecordProblem } from './pieces';
import { RecordText } from './recordText';

// Ajv compiles schemas to code, which a webview's security policy forbids: hosts only.
const ajv = new Ajv({
  allErrors: true,
  strict: false,
  strictNumbers: true,
  verbose: true,
  meta: false,
  validateSchema: false,
  ownProperties: true,
});

const compiled = new Map<string, ValidateFunction>();

/** Schemas that are built on demand, as for a node's values, are compiled once however often they recur. */
const checkFor = memoized((schema: TSchema): ValidateFunction => {
  const key = JSON.stringify(schema);
  if (!compiled.has(key)) compiled.set(key, ajv.compile(withDefinitions(schema)));
  return compiled.get(key)!;
});

const ID_RULE = 'An id has 1 to 64 letters, digits, "_" or "-".';

/** Reads a record file that a person or another tool may have written. */
export const readRecordText = <D extends Doc>(
  format: RecordFormat<D>,
  text: string,
): RecordText<D> => new RecordText(format, text, validatorFor(format));

export function validatorFor(format: RecordFormat): Validator {
  return (table, id, json) => {
    const section = sectionOf(format, table, id);
    if (!section) return [];
    if (table === ROOT && section.kind === 'table') {
      return [
        { path: [], message: `"${id}" must be an object keyed by id, not ${describe(json)}.` },
      ];
    }
    if (table !== ROOT && !(section.ids?.pattern ?? ID_PATTERN).test(id)) {
      const rule = section.ids ? `Keys in "${table}" look like "${section.ids.example}".` : ID_RULE;
      return [{ path: [], onKey: true, message: `"${id}" is not a valid id. ${rule}` }];
    }
    return schemaProblems(section.schema, json, id);
  };
}

/** Where a value departs from its schema, in a designer's words. `name` is the value's own key. */
export function schemaProblems(schema: TSchema, json: Json, name: string): RecordProblem[] {
  const check = checkFor(schema);
  if (check(json)) return [];
  const problems = new Map<string, RecordProblem>();
  for (const error of check.errors!) {
    const problem = explain(error, json, name);
    const token = JSON.stringify([problem.path, error.params.missingProperty]);
    if (!problems.has(token)) problems.set(token, problem);
  }
  return [...problems.values()];
}

function pathOf(pointer: string, json: Json): Path {
  const path: (string | number)[] = [];
  for (const escaped of pointer.split('/').slice(1)) {
    const step = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(Array.isArray(valueAt(json, path)) ? Number(step) : step);
  }
  return path;
}

function explain(error: ErrorObject, json: Json, name: string): RecordProblem {
  const path = pathOf(error.instancePath, json);
  const badKey: string | undefined = error.propertyName ?? error.params.propertyName;
  if (badKey !== undefined) {
    return {
      path: [...path, badKey],
      onKey: true,
      message: `"${badKey}" is not a valid id. ${ID_RULE}`,
    };
  }
  const key = `"${path.findLast((step) => typeof step === 'string') ?? name}"`;
  const last = path.at(-1);
  const subject = typeof last === 'number' ? `Item ${last + 1} of ${key}` : key;
  return { path, message: `${subject} ${problem(error)}`, meant: meantValue(error) };
}

function meantValue({ keyword, params, data, parentSchema }: ErrorObject): Json | undefined {
  if (keyword === 'enum') return closest(String(data), params.allowedValues.map(String));
  if (keyword === 'minimum' || keyword === 'maximum') return params.limit;
  const text = typeof data === 'object' ? '' : String(data).trim();
  if (parentSchema?.widget === 'color') {
    const [, short, long] = /^#?(?:([\da-f]{3})|([\da-f]{6}))$/i.exec(text) ?? [];
    return short || long ? `#${long ?? short.replace(/./g, '$&$&')}` : undefined;
  }
  if (keyword !== 'type' || text === '') return undefined;
  const number = Number(text.replace(',', '.'));
  if (params.type === 'number' && Number.isFinite(number)) return number;
  if (params.type === 'integer' && Number.isInteger(number)) return number;
  if (params.type === 'boolean' && /^(true|false)$/i.test(text)) return /^t/i.test(text);
  return params.type === 'string' && !parentSchema?.enum ? text : undefined;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  number: 'a number',
  integer: 'a whole number',
  string: 'text in double quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  null: 'null',
};

function problem({ keyword, params, data, parentSchema, message }: ErrorObject): string {
  const found = describe(data);
  switch (keyword) {
    case 'type': {
      const types = String(params.type).split(',');
      return `must be ${types.map((type) => TYPE_NAMES[type]).join(' or ')}, not ${found}.${quotingHint(types[0], data)}`;
    }
    case 'required':
      return `has no "${params.missingProperty}".`;
    case 'enum': {
      const allowed = (params.allowedValues as unknown[]).map(String);
      return `must be one of ${allowed.map((value) => `"${value}"`).join(', ')}, not ${found}.${didYouMean(String(data), allowed)}`;
    }
    case 'minimum':
      return `must be at least ${params.limit}, not ${found}.`;
    case 'exclusiveMinimum':
      return `must be more than ${params.limit}, not ${found}.`;
    case 'maximum':
      return `must be at most ${params.limit}, not ${found}.`;
    case 'minItems':
    case 'maxItems':
    case 'additionalItems': {
      const { minItems = 0, maxItems } = parentSchema!;
      const range =
        maxItems === undefined
          ? `at least ${minItems}`
          : minItems === maxItems
            ? minItems
            : `${minItems} to ${maxItems}`;
      const hint =
        keyword === 'minItems' ? '' : ' Decimals are written with a point, as in 1.5, not a comma.';
      return `must have ${range} values, not ${(data as unknown[]).length}.${hint}`;
    }
    case 'uniqueItems':
      return `has ${describe((data as unknown[])[params.i])} twice.`;
    case 'minLength':
      return 'cannot be empty.';
    case 'pattern':
      if (parentSchema!.widget === 'color')
        return `must be a colour such as "#80c0ff", not ${found}.`;
      return params.pattern === ID_PATTERN.source
        ? `is not a valid id. ${ID_RULE}`
        : `cannot be ${found}.`;
    default:
      return `${message}.`;
  }
}

function quotingHint(type: string, data: unknown): string {
  if (typeof data !== 'string' || (type !== 'number' && type !== 'integer')) return '';
  if (/^\s*-?\d+,\d+\s*$/.test(data))
    return ' Write it as a number with a decimal point, such as 1.5.';
  return data.trim() !== '' && Number.isFinite(Number(data)) ? ' Remove the quotes.' : '';
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'an object';
  if (typeof value !== 'string') return String(value);
  return `the text ${JSON.stringify(value.length > 30 ? `${value.slice(0, 30)}…` : value)}`;
}
