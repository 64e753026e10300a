import { InputError } from '../base/errors';
import { lineAndColumn } from '../base/text';
import type { Json } from './json';
import { readValue, skipTrivia, JsonSyntaxError } from './scanner';

/** Reads a whole JSON file that is not made of records, as forgivingly as one that is. */
export function readJson(text: string): Json {
  try {
    const start = skipTrivia(text, text.startsWith('\ufeff') ? 1 : 0);
    if (start === text.length) throw new JsonSyntaxError('The file is empty.', 0);
    const { value, end } = readValue(text, start, 0);
    const rest = skipTrivia(text, end);
    if (rest < text.length)
      throw new JsonSyntaxError('There is more text after the end of the JSON.', rest);
    return value;
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    throw new InputError(error.message, lineAndColumn(text, error.offset));
  }
}
