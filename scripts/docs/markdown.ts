import type { TSchema } from '@sinclair/typebox';

export const code = (text: string): string => `\`${text}\``;

const cell = (text: string): string => text.replaceAll('|', '\\|').replace(/<(?![^`]*`)/g, '&lt;');

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [headings, headings.map(() => '---'), ...rows.map((row) => row.map(cell))];
  return rows.length === 0 ? '' : lines.map((line) => `| ${line.join(' | ')} |`).join('\n');
}

export const page = (title: string, introduction: string, ...parts: readonly string[]): string =>
  `${['<!-- Written by `npm run docs`. -->', `# ${title}`, introduction, ...parts].filter(Boolean).join('\n\n')}\n`;

/** Splits items under headings, in the order the headings first appear. */
export const sections = <T>(
  items: readonly T[],
  headingOf: (item: T) => string,
  write: (items: T[]) => string,
): string[] =>
  [...new Set(items.map(headingOf))].flatMap((heading) => [
    `## ${heading}`,
    write(items.filter((item) => headingOf(item) === heading)),
  ]);

function valuesOf(schema: TSchema): string {
  const {
    type = 'any',
    minimum,
    maximum,
    exclusiveMinimum,
    unit,
    refersTo,
    widget,
    maxItems,
    items,
  } = schema;
  if (schema.enum) return schema.enum.map(String).map(code).join(', ');
  if (refersTo ?? items?.refersTo)
    return `${refersTo ? 'name' : 'names'} (${refersTo ?? items.refersTo})`;
  const kind = widget === 'color' ? 'colour' : maxItems ? `${maxItems} numbers` : type;
  const bounds = [
    minimum !== undefined && `from ${minimum}`,
    exclusiveMinimum !== undefined && `above ${exclusiveMinimum}`,
    maximum !== undefined && `to ${maximum}`,
  ];
  return [kind, ...bounds, unit && `(${unit})`].filter(Boolean).join(' ');
}

export const fieldTable = (
  fields: Readonly<Record<string, TSchema>>,
  label = (name: string): string => name,
): string =>
  table(
    ['Name', 'Values', 'Default', 'Meaning'],
    Object.entries(fields).map(([name, schema]) => [
      code(label(name)),
      valuesOf(schema),
      schema.default === undefined ? '' : code(JSON.stringify(schema.default)),
      schema.description ?? '',
    ]),
  );
