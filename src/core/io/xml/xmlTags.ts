import type { Span } from '../../base/text';

export interface XmlAttribute {
  readonly name: string;
  readonly nameSpan: Span;
  /** As written, without its quotes. */
  readonly value: string;
  readonly valueSpan?: Span;
}

/** An opening tag. */
export interface XmlTag {
  readonly name: string;
  readonly nameSpan: Span;
  readonly attributes: readonly XmlAttribute[];
  /** 0 for the root. */
  readonly depth: number;
  /** Where its attributes end. */
  readonly end: number;
}

const MARKUP =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<[?!][^>]*>?|<(\/?)([\w:.-]*)((?:"[^"<]*"|'[^'<]*'|[^<>])*)>?/g;
const ATTRIBUTE = /([\w:.-]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?))?/dg;

/** Finds where tags and attributes stand, even in XML that is half typed, which no parser will. */
export function tagsIn(text: string): XmlTag[] {
  const tags: XmlTag[] = [];
  let depth = 0;
  for (const { 1: closes, 2: name, 3: body, index } of text.matchAll(MARKUP)) {
    if (name === undefined) continue;
    if (closes) {
      depth = Math.max(0, depth - 1);
      continue;
    }
    const origin = index + 1 + name.length;
    const spanOf = ([from, to]: [number, number]): Span => ({
      offset: origin + from,
      length: to - from,
    });
    const attributes = [...body.matchAll(ATTRIBUTE)].map(
      ({ 1: key, 2: double, 3: single, indices }) => {
        const value = indices![2] ?? indices![3];
        return {
          name: key,
          nameSpan: spanOf(indices![1]!),
          value: double ?? single ?? '',
          valueSpan: value && spanOf(value),
        };
      },
    );
    tags.push({
      name,
      nameSpan: { offset: index + 1, length: name.length },
      attributes,
      depth,
      end: origin + body.length,
    });
    if (!body.endsWith('/') && text[origin + body.length] === '>') depth++;
  }
  return tags;
}

export const attributeOf = (tag: XmlTag, name: string): XmlAttribute | undefined =>
  tag.attributes.find((attribute) => attribute.name === name);

export const touches = ({ offset, length }: Span, at: number): boolean =>
  offset <= at && at <= offset + length;

export const tagAt = (text: string, offset: number): XmlTag | undefined =>
  tagsIn(text).find(({ nameSpan, end }) => nameSpan.offset <= offset && offset <= end);
