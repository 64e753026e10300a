import { attributeOf, attributeText, tagAt, touches } from '../core/io/xml';
import type { Span } from '../core/base';
import { CompletionItemKind } from 'vscode-languageserver';
import { elementsOf, schemaOfTag, spaceOfSchema, type XmlSource } from '../core/review/language';
import { own } from '../core/records';
import { choicesIn, type Choice } from './choices';
import { listedValues, wordAround, type Offers } from './offers';
import type { Context } from './workspace';

const spelled = (value: unknown): string => attributeText(value ?? '');

/** The item at an offset, in a list between commas that begins at `origin`. */
function itemAround(list: string, origin: number, offset: number): Span {
  const before = /[^,]*$/.exec(list.slice(0, offset - origin))![0].trimStart().length;
  const after = /^[^,]*/.exec(list.slice(offset - origin))![0].length;
  return { offset: offset - before, length: before + after };
}

export async function completeXml(
  context: Context,
  { root, text }: XmlSource,
  offset: number,
): Promise<Offers | undefined> {
  const tag = tagAt(text, offset);
  if (!tag) return undefined;
  if (touches(tag.nameSpan, offset)) {
    const names = tag.depth === 0 ? [root] : Object.keys(elementsOf(root));
    return {
      span: tag.nameSpan,
      offers: names.map((label) => ({ label, kind: CompletionItemKind.Class, text: label })),
    };
  }
  const { properties = {} } = schemaOfTag(root, tag, context.catalog.config) ?? {};
  const held = tag.attributes.find(({ valueSpan }) => valueSpan && touches(valueSpan, offset));
  if (held) {
    const whole = own(properties, held.name);
    // The items of a list of words stand between commas, and each is completed by itself.
    const isWords = whole?.items?.type === 'string' && !/^\s*\[/.test(held.value);
    const field = isWords ? whole!.items : whole;
    const space =
      tag.name === 'component' && held.name === 'type' ? 'componentType' : spaceOfSchema(field);
    const choices: Choice[] = space
      ? await choicesIn(context, space, undefined, field)
      : listedValues(field).map((value) => ({ name: spelled(value) }));
    const escaped = (name: string): string =>
      name.replace(/[&<"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
    return {
      span: isWords ? itemAround(held.value, held.valueSpan!.offset, offset) : held.valueSpan!,
      offers: choices.map(({ name, detail }) => ({
        label: name,
        detail,
        kind: CompletionItemKind.Value,
        text: escaped(name),
      })),
    };
  }
  const span = wordAround(text, offset);
  const hasValue = /^\s*=/.test(text.slice(span.offset + span.length));
  const offers = Object.entries(properties)
    .filter(([name]) => !attributeOf(tag, name)?.valueSpan)
    .map(([label, field]) => ({
      label,
      detail: field.description,
      kind: CompletionItemKind.Property,
      ...(hasValue
        ? { text: label }
        : {
            text: `${label}="`,
            placeholder:
              field.type === 'object' || field.widget === 'list' ? '' : spelled(field.default),
            after: '"',
          }),
    }));
  return { span, offers };
}
