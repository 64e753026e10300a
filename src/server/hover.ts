import type { TSchema } from '@sinclair/typebox';
import { tagAt, touches } from '../core/io/xml';
import { MarkupKind, type HoverParams } from 'vscode-languageserver';
import {
  cursorAt,
  describePacked,
  JsonSource,
  nameAt,
  schemaOfTag,
  type Name,
  type XmlSource,
} from '../core/review/language';
import { schemaAt } from '../core/review/context';
import type { Level } from '../core/model/level';
import { findDefinition } from '../core/model/catalog';
import { extensionOf, type Span } from '../core/base';
import { own, ROOT, writeRecord } from '../core/records';
import { choicesIn } from './choices';
import { rangeOf, scopeOf, uriIn, type Context, type Service } from './workspace';

/** VS Code cuts a hover at 100,000 characters, so a larger picture is linked and not embedded. */
const MAX_EMBEDDED_BYTES = 70_000;

/** Names and descriptions come from users, and must not become links or pictures. */
const asText = (text: string): string =>
  text.replace(/[\\`*_{}[\]()<>#+!|~&$:@]/g, '\\$&').replace(/\s+/g, ' ');

interface Explanation {
  readonly span: Span;
  readonly paragraphs: readonly (string | undefined)[];
}

function describeField(schema: TSchema | undefined): string[] {
  if (!schema) return [];
  const { description, unit, minimum, maximum, enum: values, default: usual } = schema;
  const facts = [
    values && `One of ${values.join(', ')}`,
    unit && `Unit: ${unit}`,
    minimum !== undefined &&
      (maximum === undefined ? `At least ${minimum}` : `${minimum} to ${maximum}`),
    usual !== undefined && `Default: ${writeRecord(undefined, usual, '')}`,
  ];
  return [description ?? '', facts.filter(Boolean).join(' · ')];
}

function explainJson(
  context: Context,
  source: JsonSource,
  offset: number,
): Explanation | undefined {
  const { at, token } = cursorAt(source.parsed, offset) ?? {};
  if (!at || !token) return undefined;
  const { sections } = source.kind.format;
  if (at.path.length > 0 || (at.table === ROOT && source.kind.plain)) {
    // An item of a list, such as one number of a position, is explained by the list.
    const described = [at.path, at.path.slice(0, -1)].map((path) =>
      schemaAt(scopeOf(source, context.catalog), { ...at, path }),
    );
    const isItem = typeof at.path.at(-1) === 'number' && !described[0]?.description;
    return { span: token, paragraphs: describeField(described[Number(isItem)]) };
  }
  if (at.table === ROOT) return { span: token, paragraphs: [sections.get(at.id)?.description] };
  return {
    span: token,
    paragraphs: sections.get(at.table)!.packing
      ? [describePacked(source.parsed.doc as Level, at)]
      : [],
  };
}

function explainXml(
  { catalog }: Context,
  { root, text }: XmlSource,
  offset: number,
): Explanation | undefined {
  const tag = tagAt(text, offset);
  const schema = tag && schemaOfTag(root, tag, catalog.config);
  const attribute = tag?.attributes.find(
    ({ nameSpan, valueSpan = nameSpan }) => touches(nameSpan, offset) || touches(valueSpan, offset),
  );
  if (!attribute) return tag && { span: tag.nameSpan, paragraphs: [schema?.description] };
  const span = touches(attribute.nameSpan, offset) ? attribute.nameSpan : attribute.valueSpan!;
  return { span, paragraphs: describeField(own(schema?.properties, attribute.name)) };
}

async function thumbnailOf(context: Context, { space, name }: Name): Promise<string | undefined> {
  const path =
    space === 'doodad' || space === 'object'
      ? findDefinition(context.catalog, space, name)?.thumbnail
      : undefined;
  const bytes =
    path && (await context.projectContext.project.files.read(path).catch(() => undefined));
  if (!bytes) return undefined;
  const type = extensionOf(path) === '.png' ? 'png' : 'jpeg';
  const address =
    bytes.length <= MAX_EMBEDDED_BYTES
      ? `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`
      : uriIn(context, path);
  return `![thumbnail](${address})`;
}

/** In Markdown. */
async function describeName(context: Context, name: Name): Promise<(string | undefined)[]> {
  if (name.space === 'event') {
    const uses = (await context.projectContext.answered(() => context.projectContext.events()))!;
    return [true, false].map((sends) => {
      const files = new Set(
        uses.filter((use) => use.name === name.name && use.sends === sends).map(({ file }) => file),
      );
      return asText(`${sends ? 'Sent' : 'Received'} in ${[...files].join(', ') || 'no file'}.`);
    });
  }
  const isFile = name.space === 'model' || name.space === 'image';
  const known = isFile
    ? undefined
    : (await choicesIn(context, name.space)).find((choice) => choice.name === name.name);
  if (!known) return [];
  return [
    `**${asText(known.name)}**${known.detail ? ` · ${asText(known.detail)}` : ''}`,
    await thumbnailOf(context, name),
  ];
}

export const serveHover: Service = (workspace) => {
  workspace.connection.onHover(
    workspace.handler(async (context, { position }: HoverParams) => {
      const { source, catalog } = context;
      const offset = source.lines.offsetAt(position);
      const explanation =
        source instanceof JsonSource
          ? explainJson(context, source, offset)
          : explainXml(context, source, offset);
      if (!explanation) return undefined;
      const range = rangeOf(context, explanation.span);
      const name = nameAt(source, catalog, offset);
      const paragraphs = [
        ...(name ? await describeName(context, name) : []),
        ...explanation.paragraphs.map((text) => text && asText(text)),
      ];
      const value = paragraphs.filter(Boolean).join('\n\n');
      return value ? { range, contents: { kind: MarkupKind.Markdown, value } } : undefined;
    }),
  );
  return { hoverProvider: true };
};
