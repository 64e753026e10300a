import * as vscode from 'vscode';
import { chooseProject } from '../commands/chooseProject';
import { command, type Feature, type Services } from '../services';
import { askTarget, runWithProgress, saveProject } from './levelOutputs';

const TITLE = 'Generate Types';

const LANGUAGES = [
  {
    label: 'TypeScript',
    description: '.ts',
    detail: 'Typed components from loadLevel, and the names of events, levels and Objects',
    file: 'gameTypes.ts',
  },
  {
    label: 'C and C++',
    description: '.h',
    detail: 'A struct for each component, and a function that reads it from a baked level',
    file: 'game_types.h',
  },
];

async function generate(services: Services, given?: vscode.Uri): Promise<void> {
  const project = await (given ? services.projects.of(given) : chooseProject(services));
  if (!project || !(await saveProject(project.root))) return;
  const { root } = project;
  const language = await vscode.window.showQuickPick(LANGUAGES, {
    title: TITLE,
    placeHolder: "The game's language",
  });
  if (!language) return;
  const { workspaceState } = services.context;
  const key = `types${language.description} ${root}`;
  const target = await askTarget(TITLE, root, workspaceState.get(key, language.file));
  if (!target) return;
  await workspaceState.update(key, target.startsWith('./') ? target : undefined);
  await runWithProgress(services, root, 'Generating types…', ['types', '-o', target]);
}

export const generateTypes: Feature = (services) => [
  command('generateTypes', (uri?: unknown) =>
    generate(services, uri instanceof vscode.Uri ? uri : undefined),
  ),
];
