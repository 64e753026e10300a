import {
  ignoreProgress,
  InputError,
  joinPath,
  readText,
  type OnProgress,
  type Place,
  type Registry,
} from '../core/base';
import { isForeignXml, JsonSource, openSource, relativeTo } from '../core/review/language';
import { ProjectContext } from '../core/review/context';
import type { FileProblem } from '../core/model/catalog';
import { findProjectRoot, openProject } from '../core/io/project';
import type { Problem } from '../core/records';
import type { TileCache } from '../core/scene/navigation';
import { corePath, disk } from '../node/disk';
import { loadDraco } from './draco';
import { shownPath } from './plugins';

/** Lines and columns are counted from 1. */
export interface Reported extends Required<Place>, Pick<Problem, 'severity' | 'code' | 'message'> {
  readonly endLine: number;
  readonly endColumn: number;
  /** The labels of its quick fixes. */
  readonly fixes: readonly string[];
}

export interface FileResult {
  readonly problems: readonly Reported[];
  readonly errors: number;
  readonly warnings: number;
}

interface CheckOptions {
  readonly slowRules?: boolean;
  readonly progress?: OnProgress;
  readonly tileCache?: TileCache;
}

/** For a file that could not be read at all. */
function refusal({ file, line = 1, column = 1, message }: FileProblem, code = 'file'): FileResult {
  const place = { file, line, column, endLine: line, endColumn: column };
  return {
    errors: 1,
    warnings: 0,
    problems: [{ ...place, severity: 'error', code, message, fixes: [] }],
  };
}

async function checkFile(
  file: string,
  projectContext: ProjectContext,
  limit: number,
  isThorough = false,
): Promise<FileResult> {
  try {
    const path = corePath(file);
    const source = openSource(path, await readText(disk, file));
    if (isThorough && source instanceof JsonSource)
      await source.checkAtRest(projectContext, relativeTo(projectContext.project, path));
    const { placedProblems, errors, warnings } = await projectContext.answered(() =>
      source.check(projectContext, relativeTo(projectContext.project, path), limit),
    );
    const problems = placedProblems.map(({ span, severity, code, message, fixes }) => {
      const [start, end] = [span.offset, span.offset + span.length].map((offset) =>
        source.lines.positionAt(offset),
      );
      return {
        file,
        line: start.line + 1,
        column: start.character + 1,
        endLine: end.line + 1,
        endColumn: end.character + 1,
        severity,
        code,
        message,
        fixes: fixes.map(({ label }) => label),
      };
    });
    return { problems, errors, warnings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refusal({ ...error.place, file, message: error.reason });
  }
}

/** Checks files, and those of their projects that could not be loaded, since the files depend on them. */
export async function checkFiles(
  files: readonly string[],
  limit: number,
  registry: Registry,
  { slowRules = false, progress = ignoreProgress, tileCache }: CheckOptions = {},
): Promise<FileResult[]> {
  const projects = new Map<string, ProjectContext>();
  const results = new Map<string, FileResult>();
  for (const [index, file] of files.entries()) {
    progress(index / files.length, `Checking ${file}`);
    const path = corePath(file);
    const root = await findProjectRoot(disk, path);
    if (!projects.has(root))
      projects.set(
        root,
        new ProjectContext(await openProject(disk, root, registry), loadDraco, tileCache),
      );
    const projectContext = projects.get(root)!;
    const { project } = projectContext;
    const isPassedOver = files.length > 1 && isForeignXml(project, relativeTo(project, path));
    if (!isPassedOver && !results.has(path))
      results.set(path, await checkFile(file, projectContext, limit, slowRules));
  }
  for (const [root, projectContext] of projects) {
    for (const problem of projectContext.project.catalog.problems) {
      const path = joinPath(root, problem.file);
      const file = shownPath(root, problem.file);
      const isError = problem.severity !== 'warning';
      // A file that the project refused, as for a link that leads out of it, is not read here either.
      const isReadable = await projectContext.project.files
        .read(problem.file)
        .catch(() => undefined);
      const result =
        results.get(path) ?? (isReadable && (await checkFile(file, projectContext, limit)));
      if (result && (result.errors > 0 || !isError)) results.set(path, result);
      else if (isError) results.set(path, refusal({ ...problem, file }));
    }
  }
  const ofPlugins = [...projects].flatMap(([root, { project }]) =>
    (project.catalog.plugins?.problems ?? []).map((problem) =>
      refusal({ ...problem, file: shownPath(root, problem.file) }, 'plugin'),
    ),
  );
  return [...results.values(), ...ofPlugins];
}
