import { attributeOf, tagAt, touches } from '../core/io/xml';
import { CompletionItemKind } from 'vscode-languageserver';
import { elementsOf, schemaOfTag, spaceOfSchema, type XmlSource } from '../core/review/language';
import { own } from '../core/records';
import { choicesIn, type Choice } from './choices';
import { listedValues, wordAround, type Offers } from './offers';
import type { Context } from './workspace';

const spelled = (value: unknown): string => [value ?? []].flat().join(' ');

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
    const field = own(properties, held.name);
    const space =
      tag.name === 'component' && held.name === 'type' ? 'componentType' : spaceOfSchema(field);
    const choices: Choice[] = space
      ? await choicesIn(context, space)
      : listedValues(field).map((value) => ({ name: spelled(value) }));
    const escaped = (name: string): string =>
      name.replace(/[&<"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
    return {
      span: held.valueSpan!,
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
            placeholder: field.type === 'object' ? '' : spelled(field.default),
            after: '"',
          }),
    }));
  return { span, offers };
}
