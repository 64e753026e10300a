import { baseName, InputError, joinPath } from '../../core/base';
import {
  findDefinition,
  KIND_NAMES,
  noAppearance,
  partsOf,
  type DefinitionKind,
} from '../../core/model/catalog';
import { contentWith, partWith, type DefinitionContent } from '../../core/io/library';
import type { Project } from '../../core/io/project';
import { sameValue } from '../../core/records';
import type { View } from '../editors/view';
import { command, type Feature, type Services } from '../services';
import {
  askFolderName,
  askKind,
  folderFor,
  freeName,
  openXml,
  projectOfItem,
  writeContent,
  type LibraryItem,
} from './folders';

/** Asks for a name and writes the folder. */
async function createNamed(
  services: Services,
  project: Project,
  kind: DefinitionKind,
  content: DefinitionContent,
  suggestion: string,
): Promise<string | undefined> {
  const parent = await folderFor(project, kind);
  const value = await freeName(project, parent, suggestion);
  const name = await askFolderName(project, parent, { title: `New ${KIND_NAMES[kind]}`, value });
  if (name === undefined) return undefined;
  await writeContent(services, project, joinPath(parent, name), content);
  await services.projects.at(project.root);
  return joinPath(parent, name);
}

async function createBlank(services: Services, item?: LibraryItem): Promise<void> {
  const project = await projectOfItem(services, item);
  const kind = project && (item?.kind ?? (await askKind('New Doodad or Object')));
  if (!project || !kind) return;
  const content = contentWith(kind, partWith('box', { position: [0, 0.5, 0] }));
  const folder = await createNamed(services, project, kind, content, 'untitled');
  if (folder) await openXml(services, project, folder, 'editor');
}

async function objectForDoodad(
  services: Services,
  { project }: View,
  doodad: string,
  makes: boolean,
): Promise<string> {
  const definition = findDefinition(project.catalog, 'doodad', doodad);
  if (!definition) throw new InputError(`The project has no doodad "${doodad}".`);
  const parts = partsOf(definition);
  const twin = project.catalog.definitions.find(
    (other) => other.kind === 'object' && sameValue(other.parts, parts),
  );
  if (twin) return twin.name;
  const parent = await folderFor(project, 'object');
  const name = await freeName(project, parent, baseName(definition.name));
  if (!makes) return name;
  const { tags, variation, components } = definition;
  const isDrawn = Object.values(components).some(
    ({ type }) => type === 'mesh' || type === 'skeletalMesh',
  );
  const content = {
    ...noAppearance,
    tags,
    variation,
    parts,
    components: { ...(!isDrawn && { mesh: { type: 'mesh' } }), ...components },
  };
  await writeContent(services, project, joinPath(parent, name), content);
  await services.projects.at(project.root);
  return name;
}

export const newDefinitions: Feature = (services) => [
  command('library.new', (item?: LibraryItem) => createBlank(services, item)),
  services.editors.onDidCreateView((view) =>
    view.endpoint.handle({
      objectForDoodad: (doodad, makes) => objectForDoodad(services, view, doodad, makes),
      async createObject(content, suggestion) {
        const folder = await createNamed(services, view.project, 'object', content, suggestion);
        return folder && baseName(folder);
      },
    }),
  ),
];
