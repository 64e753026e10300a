import type { TObject, TProperties, TSchema } from '@sinclair/typebox';
import { commonFields } from '../../model/components/componentType';
import { builtInComponents } from '../../model/components/registry';
import { RESERVED_COMPONENT_TYPES } from '../../model/config/reservedNames';
import { sameValue } from '../../records/json';
import { Id } from '../../records/schema';
import { attributeText } from '../xml/attributes';
import { EditorAttributes, partSchemas, Variation } from '../../model/catalog/definition';
import { writeElement, type NewElement } from '../xml/xmlWriter';

const xs = (
  name: string,
  attributes: NewElement['attributes'] = {},
  ...children: NewElement[]
): NewElement => ({
  name: `xs:${name}`,
  attributes,
  children,
});

const described = (text: string | undefined): NewElement[] =>
  text ? [xs('annotation', {}, { ...xs('documentation'), text })] : [];

const BASES: Readonly<Record<string, string>> = {
  number: 'xs:double',
  integer: 'xs:integer',
  boolean: 'xs:boolean',
};
const FACETS = {
  minimum: 'minInclusive',
  exclusiveMinimum: 'minExclusive',
  maximum: 'maxInclusive',
};

function restrictionOf(schema: TSchema): NewElement {
  const facet = (name: string, value: unknown): NewElement => xs(name, { value: String(value) });
  if (schema.items?.type === 'number')
    return xs('restriction', { base: 'numbers' }, facet('length', schema.maxItems));
  return xs(
    'restriction',
    { base: BASES[schema.type] ?? 'xs:string' },
    ...Object.entries(FACETS).flatMap(([key, name]) =>
      key in schema ? facet(name, schema[key]) : [],
    ),
    ...(schema.enum ?? []).map((choice: string) => facet('enumeration', choice)),
    // XSD patterns are anchored already.
    ...(schema.pattern ? [facet('pattern', schema.pattern.replace(/^\^|\$$/g, ''))] : []),
  );
}

function attributesOf({
  properties,
  required = [],
}: Pick<TObject, 'properties'> & { required?: readonly string[] }): NewElement[] {
  const attributes = Object.entries(properties).map(([name, schema]) => {
    const use: Record<string, string> = { name };
    if (schema.default !== undefined) use.default = attributeText(schema.default);
    else if (required.includes(name)) use.use = 'required';
    return xs(
      'attribute',
      use,
      ...described(schema.description),
      xs('simpleType', {}, restrictionOf(schema)),
    );
  });
  return [...attributes, xs('anyAttribute', { processContents: 'skip' })];
}

function element(
  name: string,
  description: string,
  attributes: NewElement[],
  children: NewElement[] = [],
): NewElement {
  const foreign = xs('any', { namespace: '##other', processContents: 'skip' });
  const content = xs('choice', { minOccurs: '0', maxOccurs: 'unbounded' }, ...children, foreign);
  return xs(
    'element',
    { name },
    ...described(description),
    xs('complexType', {}, content, ...attributes),
  );
}

/**
 * XSD 1.0 cannot choose attributes by `type`, so they are pooled. Those that types disagree on are
 * text, as are those of a type that a team may have declared itself.
 */
function componentFields(): TProperties {
  const pooled = new Map<string, { type: string; field: TSchema }[]>();
  for (const { type, fields } of builtInComponents) {
    for (const [name, field] of Object.entries(fields.properties))
      pooled.set(name, [...(pooled.get(name) ?? []), { type, field }]);
  }
  const fields = [...pooled].map(([name, uses]) => {
    const { default: _, ...first } = uses[0].field;
    const isReserved = uses.some(({ type }) => RESERVED_COMPONENT_TYPES.has(type));
    const agree =
      isReserved &&
      uses.every(({ field }) => sameValue(restrictionOf(field), restrictionOf(first)));
    const description = uses.map(({ type, field }) => `${type}: ${field.description}`).join(' ');
    return [name, { ...(agree && first), description }];
  });
  return {
    id: Id({ description: 'Overrides in levels refer to it by this.' }),
    ...commonFields,
    ...Object.fromEntries(fields),
  };
}

/** The XML Schema of `editor.xml` and `engine.xml`, made from the schemas that read them. */
export function libraryXsd(): string {
  const parts = Object.entries(partSchemas).map(([name, schema]) =>
    element(
      name,
      `A part of the stand-in: ${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}.`,
      attributesOf(schema),
    ),
  );
  const variation = element('variation', 'How painted instances vary.', attributesOf(Variation));
  const component = element(
    'component',
    'A component that entities made from this Object inherit.',
    attributesOf({ properties: componentFields(), required: ['id', 'type'] }),
  );
  const schema = xs(
    'schema',
    { 'xmlns:xs': 'http://www.w3.org/2001/XMLSchema' },
    xs('simpleType', { name: 'numbers' }, xs('list', { itemType: 'xs:double' })),
    element('editor', 'What the level editor shows.', attributesOf(EditorAttributes), [
      variation,
      ...parts,
    ]),
    element('engine', 'What the game gets.', attributesOf({ properties: {} }), [component]),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${writeElement(schema)}`;
}
