import { InputError } from '../../base/errors';

/** A line of an OBJ or MTL file, with the lines that continue it. */
export interface Statement {
  /** In lower case. */
  readonly keyword: string;
  readonly rest: string;
  readonly line: number;
}

/** Exporters write comments and names in any encoding, which is no reason to refuse a model. */
export function* statementsIn(bytes: Uint8Array): Generator<Statement> {
  if (bytes.subarray(0, 64).includes(0))
    throw new InputError('This is not UTF-8 text. Export it again, or save it as UTF-8.');
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    let text = lines[index].trim();
    if (text === '' || text.startsWith('#')) continue;
    while (text.endsWith('\\')) text = `${text.slice(0, -1)} ${lines[++index]?.trim() ?? ''}`;
    const end = text.search(/\s|$/);
    yield { keyword: text.slice(0, end).toLowerCase(), rest: text.slice(end).trim(), line };
  }
}

/** The words of a statement, up to any comment. */
export function wordsOf(rest: string): string[] {
  const comment = rest.indexOf('#');
  const text = (comment < 0 ? rest : rest.slice(0, comment)).trim();
  return text ? text.split(/\s+/) : [];
}

const unquoted = (name: string): string => name.replace(/^"(.*)"$/, '$1');

/** The files of an `mtllib`. Spaces part them, but may also be in their names. */
export const librariesOf = (rest: string): string[] =>
  rest
    .replace(/(?<=\.mtl"?)\s+#.*/i, '')
    .split(/(?<=\.mtl"?)\s+/i)
    .map(unquoted)
    .filter(Boolean);

export const isMapKeyword = (keyword: string): boolean =>
  /^(map_\w+|bump|norm|disp|decal|refl)$/.test(keyword);

/** Those that take a vector take up to three numbers, -mm takes two, and the others one word. */
const MAP_OPTION =
  /^-(?:([ost])((?:\s+[-+\d.][-+\d.e]*){1,3})|(mm)(\s+\S+\s+\S+)|(\w+)(\s+\S+))\s+/i;

/** A map's file, and the options before it, such as `-s 2 2 1`. */
export function mapOf(rest: string): { file: string; options: Map<string, string[]> } {
  const options = new Map<string, string[]>();
  for (let found; (found = MAP_OPTION.exec(rest)); rest = rest.slice(found[0].length)) {
    const [name, values] = found.slice(1).filter(Boolean);
    options.set(name.toLowerCase(), wordsOf(values));
  }
  return { file: unquoted(rest.replace(/(?<=\.\w{3,4}"?)\s+#.*/, '')), options };
}
