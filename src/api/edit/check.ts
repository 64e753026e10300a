import { createRequire } from 'node:module';
import { relative } from 'node:path';
import { joinPath, withSlashes } from '../../core/base';
import type { FileProblem } from '../../core/model/catalog';
import { ProjectContext } from '../../core/review/context';
import { JsonSource, openSource, relativeTo } from '../../core/review/language';
import type { Draft } from './draft';
import type { Problem } from './types';

/** The decoder lies beside this entry's bundle. */
const loadDraco = async (): Promise<unknown> =>
  createRequire(import.meta.url)('./draco/decoder.cjs')();

/** The level's own problems, and then what kept other files of its project from loading. */
export async function checkDraft(
  { file, project }: Draft,
  path: string,
  text: string,
): Promise<Problem[]> {
  const context = new ProjectContext(project, loadDraco);
  const [source, name] = [openSource(path, text) as JsonSource, relativeTo(project, path)];
  await source.checkAtRest(context, name);
  const { placedProblems } = await context.answered(() => source.check(context, name, Infinity));
  return [
    ...placedProblems.map(({ span, severity, code, message }) => {
      const { line, character } = source.lines.positionAt(span.offset);
      return { severity, code, message, file, line: line + 1, column: character + 1 };
    }),
    ...[...project.catalog.problems, ...(project.catalog.plugins?.problems ?? [])].map(
      ({ file, message, severity, line = 1, column = 1 }: FileProblem): Problem => ({
        severity: severity ?? 'error',
        code: 'file',
        message,
        file: withSlashes(relative('.', joinPath(project.root, file))),
        line,
        column,
      }),
    ),
  ];
}
