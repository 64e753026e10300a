import { InputError } from '../../base/errors';
import { minimalEdit, type TextEdit } from '../../base/text';
import { elementAt, readXml, type XmlElement, type XmlPath } from './xml';
import { escapedFor, quoted, writeElement, type NewElement } from './xmlWriter';

/** One change to an element. `name` is checked, in case the text has changed since it was chosen. */
export type XmlEdit = { readonly path: XmlPath; readonly name: string } & (
  | { readonly set: string; readonly to?: string }
  | { readonly append: NewElement }
  | { readonly remove: true }
);

const ATTRIBUTE = /(\s+)([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')/y;
/** All that can stand between two tags. */
const NOT_A_TAG = /(?:[^<]+|<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<\?[^]*?\?>)*/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

interface StartTag {
  readonly attributes: readonly RegExpExecArray[];
  /** The end of the last attribute, or else of the name. */
  readonly tail: number;
  readonly end: number;
  readonly isEmpty: boolean;
}

function startTag(text: string, { name, offset }: XmlElement): StartTag {
  const attributes = [];
  let tail = offset + 1 + name.length;
  for (let found; (found = matchAt(ATTRIBUTE, text, tail)); tail += found[0].length)
    attributes.push(found);
  const end = text.indexOf('>', tail) + 1;
  return { attributes, tail, end, isEmpty: text[end - 2] === '/' };
}

/** Of the `<` that closes an element which is not empty. */
function endTagOffset(text: string, element: XmlElement): number {
  const last = element.children.at(-1);
  const from = last ? endOf(text, last) : startTag(text, element).end;
  return from + matchAt(NOT_A_TAG, text, from)![0].length;
}

function endOf(text: string, element: XmlElement): number {
  const { end, isEmpty } = startTag(text, element);
  return isEmpty ? end : text.indexOf('>', endTagOffset(text, element)) + 1;
}

/** The white space from the start of a line to `offset`, if there is nothing else. */
function indentAt(text: string, offset: number): string | undefined {
  const before = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  return before.trim() === '' ? before : undefined;
}

function setAttribute(text: string, element: XmlElement, name: string, value?: string): TextEdit {
  const { attributes, tail } = startTag(text, element);
  const found = attributes.find((attribute) => attribute[2] === name);
  if (!found) {
    const gap = attributes.at(-1)?.[1] ?? ' ';
    return {
      offset: tail,
      length: 0,
      text: value === undefined ? '' : `${gap}${name}=${quoted(value)}`,
    };
  }
  const [whole, , , old] = found;
  if (value === undefined) return { offset: found.index, length: whole.length, text: '' };
  const [quote] = old;
  const written = value.includes(quote) ? quoted(value) : quote + escapedFor(quote, value) + quote;
  return minimalEdit(old, written, found.index + whole.length - old.length);
}

function append(text: string, parent: XmlElement, child: NewElement): TextEdit {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /\n([ \t]+)</.exec(text)?.[1] ?? '  ';
  const outer = indentAt(text, parent.offset) ?? '';
  const last = parent.children.at(-1);
  const indent = (last && indentAt(text, last.offset)) ?? outer + step;
  const lines = writeElement(child, indent, step).replaceAll('\n', lineEnd);
  const { tail, end, isEmpty } = startTag(text, parent);
  if (isEmpty)
    return {
      offset: tail,
      length: end - tail,
      text: `>${lineEnd}${lines}${outer}</${parent.name}>`,
    };
  const closing = endTagOffset(text, parent);
  const margin = indentAt(text, closing);
  return margin === undefined
    ? { offset: closing, length: 0, text: lineEnd + lines + outer }
    : { offset: closing - margin.length, length: 0, text: lines };
}

/** An element that has its lines to itself takes them along. */
function remove(text: string, element: XmlElement): TextEdit {
  const end = endOf(text, element);
  const [indent, rest] = [indentAt(text, element.offset), matchAt(/[ \t]*\r?\n/y, text, end)?.[0]];
  const alone = indent !== undefined && rest !== undefined;
  const offset = element.offset - (alone ? indent.length : 0);
  return { offset, length: end + (alone ? rest.length : 0) - offset, text: '' };
}

/** The smallest change to the text that makes an edit. Every other byte stays as it is. */
export function planXmlEdit(text: string, edit: XmlEdit): TextEdit {
  const element = elementAt(readXml(text), edit.path);
  if (element?.name !== edit.name) throw new InputError(`The <${edit.name}> is no longer there.`);
  if ('set' in edit) return setAttribute(text, element, edit.set, edit.to);
  return 'append' in edit ? append(text, element, edit.append) : remove(text, element);
}
