/** An element to be written. It is plain data, so it can be sent from a view. */
export interface NewElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly text?: string;
  readonly children?: readonly NewElement[];
}

const ESCAPES: Readonly<Record<string, string>> = {
  '&': 'amp',
  '<': 'lt',
  '"': 'quot',
  "'": 'apos',
};

/** A value as it must be written between the given quotes. */
export const escapedFor = (quote: string, value: string): string =>
  value.replace(
    quote === '"' ? /[&<"\t\n\r]/g : /[&<'\t\n\r]/g,
    (character) => `&${ESCAPES[character] ?? `#${character.charCodeAt(0)}`};`,
  );

/** Single quotes keep JSON readable. */
export function quoted(value: string): string {
  const quote = value.includes('"') ? "'" : '"';
  return quote + escapedFor(quote, value) + quote;
}

/** Whole lines, one for each element. */
export function writeElement(
  { name, attributes, text, children = [] }: NewElement,
  indent = '',
  step = '  ',
): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}=${quoted(value)}`);
  const start = `${indent}<${name}${pairs.join('')}`;
  if (text !== undefined) return `${start}>${escapedFor('"', text)}</${name}>\n`;
  if (children.length === 0) return `${start} />\n`;
  const inner = children.map((child) => writeElement(child, indent + step, step)).join('');
  return `${start}>\n${inner}${indent}</${name}>\n`;
}
