import { string } from '../pins';
import { formulasOf } from './pure';

const formula = formulasOf('Strings');

export const stringNodes = [
  formula(
    'append',
    'Append',
    'A followed by B. Any value can be wired in as text.',
    [string('a'), string('b')],
    'string',
    (a: string, b: string) => a + b,
  ),
  formula(
    'contains',
    'Contains',
    'Whether the text holds the part.',
    [string('text'), string('part')],
    'boolean',
    (text: string, part: string) => text.includes(part),
  ),
  formula(
    'stringLength',
    'String Length',
    'How many characters the text has.',
    [string('text')],
    'number',
    (text: string) => [...text].length,
  ),
  formula(
    'stringToNumber',
    'String to Number',
    'The number that the text spells, or 0.',
    [string('text')],
    'number',
    Number,
  ),
];
