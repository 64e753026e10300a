import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { InputError, messageOf } from '../../base/errors';
import type { ProjectRegistry } from '../../model/catalog/projectPlugins';
import { scanLibrary, type Report } from '../library/scan';
import { readJson } from '../../records/readJson';
import { schemaProblems } from '../../records/validate';
import { scanPrefabs } from './scanPrefabs';
import { scanScripts } from './scanScripts';
import { decodeText, lineAndColumn } from '../../base/text';
import type { Catalog, FileProblem } from '../../model/catalog/catalog';
import { CONFIG_FILE, foldersOf, ProjectConfig, withRegistry } from '../../model/config/config';
import { confinedTo, findFiles, type Files } from '../../base/files';
import { folderOf, nameWithin } from '../../base/paths';
import { builtInRegistry, type Registry } from '../../base/registry';

export interface Project {
  readonly root: string;
  /** By paths relative to the root, and confined to it. */
  readonly files: Files;
  readonly catalog: Catalog;
}

const ROOT_MARKS = [CONFIG_FILE, 'doodads', 'levels'];

export const isProjectRoot = async (files: Files, folder: string): Promise<boolean> =>
  (await files.list(folder)).some(
    ({ name, isFolder }) =>
      ROOT_MARKS.includes(name.toLowerCase()) && isFolder !== (name.toLowerCase() === CONFIG_FILE),
  );

/** The nearest folder above a file that holds a project's marks, else the file's own folder. */
export async function findProjectRoot(files: Files, file: string): Promise<string> {
  for (let folder = folderOf(file); ; folder = folderOf(folder)) {
    if (await isProjectRoot(files, folder)) return folder;
    if (folderOf(folder) === folder || folderOf(folder) === '') return folderOf(file);
  }
}

/** Reads what a project offers. A broken file becomes a problem, and does not hide the others. */
export async function openProject(
  disk: Files,
  root: string,
  registry: Registry = builtInRegistry,
): Promise<Project> {
  const files = confinedTo(root, disk);
  const problems: FileProblem[] = [];
  const report: Report = (file, error, severity) => {
    const known = error instanceof InputError;
    problems.push({
      ...(known && error.place),
      file,
      message: known ? error.reason : messageOf(error),
      ...(severity && { severity }),
    });
  };
  const written = await readConfig(files).catch((error) => void report(CONFIG_FILE, error));
  const own = await registryWith(written, root, registry);
  const config = withRegistry(written ?? {}, own);
  const folders = foldersOf(config);
  const guarded = <T>(scan: Promise<T>, empty: T): Promise<T> =>
    scan.catch((error) => (report(CONFIG_FILE, error), empty));
  const generators = await guarded(findFiles(files, folders.generators, '.generator.json'), []);
  const catalog: Catalog = {
    config,
    definitions: await guarded(scanLibrary(files, config, report), []),
    prefabs: await guarded(scanPrefabs(files, folders.prefabs), []),
    ...(await guarded(scanScripts(files, folders.scripts), { scriptVariables: {} })),
    generators: generators.map((path) => nameWithin(folders.generators, path, '.generator.json')!),
    problems,
    ...(own.outcome && { plugins: own.outcome }),
  };
  return { root, files, catalog };
}

/** While hillfort.json is broken, it is not known which plug-ins there are. */
async function registryWith(
  config: ProjectConfig | undefined,
  root: string,
  registry: Registry,
): Promise<ProjectRegistry> {
  if (!registry.forProject) return registry;
  return config ? registry.forProject(root, config.plugins ?? []) : { plugins: registry.plugins };
}

export const openProjectOf = async (
  disk: Files,
  file: string,
  registry?: Registry,
): Promise<Project> => openProject(disk, await findProjectRoot(disk, file), registry);

/** The `hillfort.json` of a file's project, without reading the rest. A broken one declares nothing. */
export const configOf = async (disk: Files, file: string): Promise<ProjectConfig> =>
  readConfig(confinedTo(await findProjectRoot(disk, file), disk)).catch(() => ({}));

async function readConfig(files: Files): Promise<ProjectConfig> {
  const bytes = await files.read(CONFIG_FILE);
  return parseConfig(bytes ? decodeText(bytes) : '');
}

/** Throws the first problem of a `hillfort.json` that is not well-formed, with its line. */
export function parseConfig(text: string): ProjectConfig {
  if (text.trim() === '') return {};
  const json = readJson(text);
  const [problem] = schemaProblems(ProjectConfig, json, CONFIG_FILE);
  if (!problem) return json as ProjectConfig;
  const offset = findNodeAtLocation(parseTree(text)!, [...problem.path])?.offset ?? 0;
  throw new InputError(problem.message, lineAndColumn(text, offset));
}
