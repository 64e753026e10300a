import { collider } from '../../model/components/builtIn/collider';
import { mesh } from '../../model/components/builtIn/mesh';
import { skeletalMesh } from '../../model/components/builtIn/skeletalMesh';
import { trigger } from '../../model/components/builtIn/trigger';
import type { FieldsOf } from '../../model/components/componentType';
import { componentsOfType } from '../../model/catalog/resolveComponents';
import { InputError } from '../../base/errors';
import type { Transform } from '../../base/math/transform';
import type { Project } from './project';
import { isEngineFile, type Part } from '../../model/catalog/definition';
import { modelPart } from '../../model/catalog/parts';
import { readAppearance, readComponents } from '../library/readDefinition';
import type { XmlPath } from '../xml/xml';
import { XmlFile } from '../xml/xmlFile';

export interface Volume extends FieldsOf<typeof collider> {
  readonly transform: Transform;
  readonly isTrigger: boolean;
}

/** What there is to see of an `editor.xml` or `engine.xml`. `from` is the element behind each. */
export interface FilePreview {
  /** Absent if the file cannot be read. */
  readonly content?: {
    readonly parts: readonly { part: Part; from?: XmlPath }[];
    readonly volumes: readonly { volume: Volume; from: XmlPath }[];
  };
  readonly problem?: { readonly message: string; readonly line?: number };
}

type Content = NonNullable<FilePreview['content']>;

async function editorContent(file: XmlFile): Promise<Content> {
  const { parts } = await readAppearance(file);
  return {
    parts: parts.map((part) => ({ part, from: file.origins.get(part)!.path })),
    volumes: [],
  };
}

/** Without a model of its own, an `engine.xml` is shown around its stand-in. */
async function engineContent(file: XmlFile, { catalog }: Project): Promise<Content> {
  const components = await readComponents(file, catalog.config);
  const from = (id: string): XmlPath => file.origins.get(components[id])!.path;
  const meshes = [
    ...componentsOfType(components, mesh),
    ...componentsOfType(components, skeletalMesh),
  ].flatMap(({ id, fields, transform }) =>
    fields.model ? { part: modelPart(fields.model, transform, fields), from: from(id) } : [],
  );
  const standIn = catalog.definitions.find(({ folder }) => folder === file.folder)?.parts ?? [];
  return {
    parts: meshes.length > 0 ? meshes : standIn.map((part) => ({ part })),
    volumes: [collider, trigger].flatMap((known) =>
      componentsOfType(components, known).map(({ id, fields, transform }) => ({
        volume: { ...fields, transform, isTrigger: known === trigger },
        from: from(id),
      })),
    ),
  };
}

export async function previewFile(
  project: Project,
  path: string,
  text: string,
): Promise<FilePreview> {
  const problemOf = ({ reason, place }: InputError): FilePreview['problem'] => ({
    message: reason,
    line: place.line,
  });
  try {
    const file = new XmlFile(project.files, path, text);
    const content = await (isEngineFile(path) ? engineContent(file, project) : editorContent(file));
    return { content, problem: file.warnings.map(problemOf)[0] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: problemOf(error) };
  }
}
