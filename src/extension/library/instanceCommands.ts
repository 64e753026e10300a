import * as vscode from 'vscode';
import { count, InputError } from '../../core/base';
import { KIND_NAMES, type DefinitionRef } from '../../core/model/catalog';
import { countInstances, replaceInstances } from '../../core/edit/doodads';
import { diffDocs } from '../../core/records';
import { activeLevel } from '../editors/levelEditor';
import { command, type Feature, type Services } from '../services';
import { openXml, pickDefinition, withDefinition, type LibraryItem } from './folders';

export type OpenLevel = NonNullable<ReturnType<typeof activeLevel>>;

/** The level in front, if it belongs to a project. */
export function levelIn({ editors }: Services, root: string | undefined): OpenLevel | undefined {
  const level = activeLevel(editors);
  return root === undefined || level?.view.project.root === root ? level : undefined;
}

/** Runs a command on the level in front. What it is about may be missing from the project. */
async function withInstances(
  services: Services,
  item: LibraryItem | undefined,
  title: string,
  run: (level: OpenLevel, ref: DefinitionRef, amount: number) => unknown,
): Promise<void> {
  const level = levelIn(services, item?.root);
  if (!level) throw new InputError('Open a level first.');
  const { catalog } = level.view.project;
  const { kind, name } = item?.name
    ? item
    : ((await pickDefinition(catalog.definitions, title)) ?? {});
  if (!kind || name === undefined) return;
  const amount = countInstances(level.session.records.doc, catalog, kind).get(name);
  if (!amount) throw new InputError(`This level does not use the ${KIND_NAMES[kind]} "${name}".`);
  await run(level, { kind, name }, amount);
}

export async function reveal({ view }: OpenLevel): Promise<OpenLevel['view']['endpoint']> {
  view.panel.reveal(view.panel.viewColumn);
  await view.opened;
  return view.endpoint;
}

async function replace(
  { view, session }: OpenLevel,
  ref: DefinitionRef,
  amount: number,
): Promise<void> {
  const { catalog } = view.project;
  const others = catalog.definitions.filter(
    ({ kind, name }) => kind === ref.kind && name !== ref.name,
  );
  const chosen = await pickDefinition(
    others,
    `Replace ${count(amount, 'instance')} of ${ref.name} with`,
  );
  if (!chosen) return;
  await session.settled();
  const level = session.records.doc;
  const label = `Replace ${ref.name} with ${chosen.name}`;
  await session.apply(diffDocs(label, level, replaceInstances(level, catalog, ref, chosen.name)));
  view.panel.reveal(view.panel.viewColumn);
}

export const instanceCommands: Feature = (services) => [
  command('library.place', (item?: LibraryItem) =>
    withDefinition(services, item, 'Place', async (project, { kind, name, folder }) => {
      const level = levelIn(services, project.root);
      if (level) return (await reveal(level)).tell('armDefinition', { kind, name });
      vscode.window.setStatusBarMessage('Open a level to place doodads and Objects.', 5000);
      await openXml(services, project, folder, 'editor');
    }),
  ),
  command('library.selectInstances', (item?: LibraryItem) =>
    withInstances(services, item, 'Select Instances', async (level, ref) =>
      (await reveal(level)).tell('selectInstances', ref),
    ),
  ),
  command('library.replaceInstances', (item?: LibraryItem) =>
    withInstances(services, item, 'Replace Instances', replace),
  ),
];
