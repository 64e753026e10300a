import {
  cursorAt,
  JsonSource,
  PROBLEMS_LISTED,
  scenePlaceOf,
  type ProblemList,
  type Requests,
} from '../core/review/language';
import type { Level } from '../core/model/level';
import { locate, type Doc, type ParsedText } from '../core/records';
import { locationOfThing } from '../core/edit/things';
import { findFix, keyOf } from './quickFixes';
import type { Context, Service } from './workspace';

const parsedLevel = ({ source }: Context): ParsedText<Level> | undefined =>
  source instanceof JsonSource && source.kind.name === 'level'
    ? (source.parsed as ParsedText<Doc> as ParsedText<Level>)
    : undefined;

/** The level view shows the server's own problems and fixes, so that it and the text always agree. */
export const serveLevelViews: Service = (workspace) => {
  const { connection, client, events } = workspace;

  function answer<M extends keyof Requests>(
    method: M,
    respond: (
      context: Context,
      parsed: ParsedText<Level>,
      params: Parameters<Requests[M]>[0],
    ) => ReturnType<Requests[M]> | undefined | Promise<ReturnType<Requests[M]> | undefined>,
  ): void {
    connection.onRequest(method, async (params: Parameters<Requests[M]>[0]) => {
      const context = await workspace.contextOf(params.uri);
      const parsed = context && parsedLevel(context);
      return (parsed && (await respond(context, parsed, params))) ?? null;
    });
  }

  answer('hillfort/fix', async (context, _, { key, label }) => {
    const fix = await findFix(context, key, label);
    return fix && { version: context.version!, edits: fix.edits() };
  });
  answer('hillfort/placeInScene', ({ source }, parsed, { position }) => {
    const cursor = cursorAt(parsed, source.lines.offsetAt(position));
    return cursor && scenePlaceOf(parsed.doc, cursor.at);
  });
  answer('hillfort/placeInText', ({ source }, parsed, { thing }) => {
    const span = locate(parsed, locationOfThing(parsed.doc, thing));
    return span && source.lines.positionAt(span.offset);
  });

  events.on('checked', (context, { placedProblems, errors, warnings }) => {
    const parsed = client.initializationOptions?.levelViews && parsedLevel(context);
    if (!parsed) return;
    const problems = placedProblems.map((placedProblem) => {
      const { severity, code, message, span, at, point, fixes, ignore } = placedProblem;
      return {
        ...(at && scenePlaceOf(parsed.doc, at)),
        ...(point && { point }),
        key: keyOf(placedProblem),
        severity,
        code,
        message,
        position: context.source.lines.positionAt(span.offset),
        fixes: fixes.map(({ label }) => label),
        ignore: ignore?.label,
      };
    });
    void connection.sendNotification(PROBLEMS_LISTED, {
      uri: context.uri,
      ...({ problems, errors, warnings } satisfies ProblemList),
    });
  });
  return {};
};
