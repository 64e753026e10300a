import type { InputError } from '../../base/errors';
import { hasFile } from '../../base/files';
import { memoized } from '../../base/memo';
import type { XmlFile } from '../../io/xml/xmlFile';
import { nodeChoiceOf, type NodeChoice } from '../../model/components/nodeChoice';
import { lookKey } from '../../scene/collision/collisionModels';
import type { Doc } from '../../records/change';
import type { Visual } from '../../scene/entities/visuals';
import type { ProjectContext } from '../context/projectContext';
import type { ComponentTest } from './findByComponent';
import { RECORD_FILES, type Finding, type Rule } from './rule';
import type { EntityCheck, Survey } from './survey';

/** The types of part and of component that name a model file. */
const DRAWN_FROM_FILES: unknown[] = ['model', 'image', 'mesh', 'skeletalMesh'];

const knownIn = memoized((_: ProjectContext) => new Map<string, Promise<string[]>>());

/** Reads a model once, however many files name it and however often they are edited. */
function problemsOfModel(
  projectContext: ProjectContext,
  path: string,
  materials?: readonly string[],
  nodes?: NodeChoice,
): Promise<string[]> {
  const [known, key] = [knownIn(projectContext), JSON.stringify([path, materials, nodes])];
  const read = async (): Promise<string[]> => {
    const { modelProblems } = await import('../../io/models/readModel');
    return modelProblems(projectContext.project.files, path, materials, nodes);
  };
  if (!known.has(key)) known.set(key, read());
  return known.get(key)!;
}

/** The problems of the models that an `editor.xml` or `engine.xml` was found to name. */
export async function modelProblemsIn(
  projectContext: ProjectContext,
  xml: XmlFile,
): Promise<InputError[]> {
  const problems: InputError[] = [];
  for (const [read, element] of xml.origins) {
    const { type, src, model, materials } = read as Record<string, unknown>;
    const path = type === 'mesh' || type === 'skeletalMesh' ? model : src;
    if (!DRAWN_FROM_FILES.includes(type) || typeof path !== 'string') continue;
    // A file that is missing has a warning of its own.
    if (!(await hasFile(xml.files, path))) continue;
    const named = type === 'model' ? (materials as string[] | undefined) : undefined;
    for (const message of await problemsOfModel(
      projectContext,
      path,
      named,
      nodeChoiceOf(read as NodeChoice),
    ))
      problems.push(xml.errorAt(element, message));
  }
  return problems;
}

const choosesNodes: ComponentTest = ({ node, omit }) => node !== undefined || omit !== undefined;

const partialLooksOn: EntityCheck<{ id: string; look: Visual }> = ({ id, archetype }) =>
  archetype.visuals('game').flatMap((look) => (look.nodes ? { id, look } : []));

/** The nodes that a level's meshes use or omit, and that their models lack. */
function missingNodes(survey: Survey): Finding[] {
  const { projectContext } = survey;
  return survey.eachEntityWith(choosesNodes, partialLooksOn).flatMap(({ id, look }) => {
    if (!projectContext.hasFile(look.name)) return [];
    const read = async (): Promise<string[]> => {
      const ofWhole = await problemsOfModel(projectContext, look.name);
      const all = await problemsOfModel(projectContext, look.name, undefined, look.nodes);
      return all.filter((message) => !ofWhole.includes(message));
    };
    const messages = projectContext.ask(`nodes ${lookKey(look)}`, [], read) ?? [];
    return messages.map((message) => ({ message, at: { table: 'entities', id } }));
  });
}

export const unreadableModel: Rule<Doc> = {
  id: 'unreadable-model',
  description:
    'A model is damaged, is a Git LFS pointer or in a format that is not read, or lacks a buffer, material, texture or named node.',
  severity: 'warning',
  files: RECORD_FILES,
  check(doc, survey) {
    const { projectContext } = survey;
    // Once for each model, which thousands of entities may name.
    const uses = new Map(
      survey
        .references()
        .filter(({ refersTo }) => refersTo === 'model')
        .reverse()
        .map(({ target, at }) => [target, at]),
    );
    const ofFiles = [...uses].flatMap(([path, at]) => {
      if (!projectContext.hasFile(path)) return [];
      const read = (): Promise<string[]> => problemsOfModel(projectContext, path);
      return (projectContext.ask(`model ${path}`, [], read) ?? []).map((message) => ({
        message,
        at,
      }));
    });
    return 'entities' in doc ? [...ofFiles, ...missingNodes(survey)] : ofFiles;
  },
};
