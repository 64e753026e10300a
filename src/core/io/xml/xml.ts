import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { InputError } from '../../base/errors';
import { MAX_NESTING } from '../../base/limits';

/** The index of each child element on the way down from the root. */
export type XmlPath = readonly number[];

export interface XmlElement {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: readonly XmlElement[];
  /** Of its `<` in the text. */
  readonly offset: number;
  readonly path: XmlPath;
}

/** Keeps a name such as `__proto__` from meaning anything to the parser's objects. */
const PREFIX = '@';
const META = XMLParser.getMetaDataSymbol() as unknown as symbol;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: PREFIX,
  captureMetaData: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  // Declared entities can read files or grow without bound, so only the standard ones are decoded.
  processEntities: false,
  maxNestedTags: MAX_NESTING,
});

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

export function decodeEntities(value: string): string {
  return value.replace(/&(#x[0-9a-f]{1,6}|#\d{1,7}|\w+);/gi, (whole, name: string) => {
    const code = name[0] === '#' ? Number(`0${name.slice(1)}`) : Infinity;
    return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? whole);
  });
}

type ParsedNode = Record<string | symbol, unknown>;

const nameOf = (node: ParsedNode): string =>
  Object.keys(node).find((key) => key !== ':@') ?? '#text';
const elementsAmong = (nodes: unknown): ParsedNode[] =>
  (nodes as ParsedNode[]).filter((node) => nameOf(node) !== '#text');

function elementOf(node: ParsedNode, path: XmlPath): XmlElement {
  const name = nameOf(node);
  const attributes = Object.entries((node[':@'] ?? {}) as Record<string, string>);
  return {
    name,
    attributes: new Map(
      attributes.map(([key, value]) => [key.slice(PREFIX.length), decodeEntities(value)]),
    ),
    children: elementsAmong(node[name]).map((child, index) => elementOf(child, [...path, index])),
    offset: (node[META] as { startIndex?: number } | undefined)?.startIndex ?? 0,
    path,
  };
}

export const elementAt = (root: XmlElement, path: XmlPath): XmlElement | undefined =>
  path.reduce<XmlElement | undefined>((parent, index) => parent?.children[index], root);

/** The root element of an XML text. */
export function readXml(text: string): XmlElement {
  // Spaces keep every offset: the parser would drop a CR, and refuses white space before `<?xml`.
  const even = text
    .replaceAll('\r', ' ')
    .replace(/^\s*<\?xml[^>]*\?>/, (head) => head.replace(/[^\n]/g, ' '));
  if (even.trim() === '') throw new InputError('The file is empty.');
  const verdict = XMLValidator.validate(even);
  if (verdict !== true)
    throw new InputError(verdict.err.msg, { line: verdict.err.line, column: verdict.err.col });
  let root: ParsedNode | undefined;
  try {
    [root] = elementsAmong(parser.parse(even));
  } catch (error) {
    throw new InputError(`This XML cannot be read: ${(error as Error).message}.`);
  }
  if (!root) throw new InputError('The file has no element.');
  return elementOf(root, []);
}
