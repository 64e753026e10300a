import { SOUND_EXTENSIONS } from '../../src/core/model/components';
import { componentTypes, partSchemas } from '../../src/core/model/catalog';
import { IMAGE_EXTENSIONS, MODEL_EXTENSIONS } from '../../src/core/io/models';
import { PART_ICONS, relativePath } from '../../src/core/io/library';
import type { NewElement, XmlElement } from '../../src/core/io/xml';
import { folderOf, titleOf } from '../../src/core/base';
import { sameValue } from '../../src/core/records';
import type { MenuItem, MenuSections } from '../controls/Menu';
import { pickFile } from '../shell/pickFile';
import { catalog } from '../shell/view';
import type { XmlEditor } from './editor';

/** Asks for one of the project's models or images. */
export const pickSource = (kind: string): Promise<string | undefined> =>
  kind === 'sound'
    ? pickFile('Sounds', SOUND_EXTENSIONS)
    : kind === 'image'
      ? pickFile('Images', IMAGE_EXTENSIONS)
      : pickFile('Models', MODEL_EXTENSIONS);

async function append(
  editor: XmlEditor,
  { path, name, children }: XmlElement,
  child: NewElement,
): Promise<void> {
  await editor.edit({ path, name, append: child });
  editor.select([...path, children.length]);
}

function freeId({ children }: XmlElement, wanted: string): string {
  const stem =
    wanted
      .replace(/[^\w-]/g, '')
      .replace(/(.)\d+$/, '$1')
      .slice(0, 56) || 'component';
  const taken = new Set(children.map(({ attributes }) => attributes.get('id')));
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}${number}`;
  return id;
}

function partItems(editor: XmlEditor, root: XmlElement): MenuSections {
  const items = (Object.keys(partSchemas) as (keyof typeof partSchemas)[]).map((name): MenuItem => {
    const isFile = 'src' in partSchemas[name].properties;
    async function run(): Promise<void> {
      if (!isFile) return append(editor, root, { name, attributes: { position: '0 0.5 0' } });
      const path = await pickSource(name);
      if (path)
        await append(editor, root, {
          name,
          attributes: { src: relativePath(folderOf(editor.file), path) },
        });
    }
    return { label: titleOf(name) + (isFile ? '…' : ''), icon: PART_ICONS[name], run };
  });
  const variation: MenuItem = {
    label: 'Variation',
    icon: 'wand',
    tooltip: 'How painted instances vary',
    disabled: root.children.some(({ name }) => name === 'variation'),
    run: () => append(editor, root, { name: 'variation', attributes: {} }),
  };
  return [items, [variation]];
}

const componentItems = (editor: XmlEditor, root: XmlElement): MenuSections => [
  [...componentTypes(catalog.value.config).values()].map(({ type, icon, color, description }) => ({
    label: titleOf(type),
    icon,
    color,
    tooltip: description,
    run: () =>
      append(editor, root, { name: 'component', attributes: { id: freeId(root, type), type } }),
  })),
];

function urhoItems(editor: XmlEditor, node: XmlElement): MenuSections {
  const attribute = (name: string, value: string): NewElement => ({
    name: 'attribute',
    attributes: { name, value },
  });
  async function addModel(): Promise<void> {
    const path = await pickSource('model');
    const children = [attribute('Model', `Model;${path}`)];
    if (path)
      await append(editor, node, {
        name: 'component',
        attributes: { type: 'StaticModel' },
        children,
      });
  }
  const child = { name: 'node', attributes: {}, children: [attribute('Name', 'Node')] };
  return [
    [
      { label: 'StaticModel…', icon: 'package', run: addModel },
      { label: 'Child node', icon: 'type-hierarchy-sub', run: () => append(editor, node, child) },
    ],
  ];
}

/** What can be added to the file or, in an Urho3D file, to the selected node. */
export function additionsFor(editor: XmlEditor): MenuSections {
  const [root, selected] = [editor.rows.value[0]?.element, editor.selected.value?.element];
  if (root?.name === 'editor') return partItems(editor, root);
  if (root?.name === 'engine') return componentItems(editor, root);
  return root ? urhoItems(editor, selected?.name === 'node' ? selected : root) : [];
}

/** The selected element with its parent, unless it is the root. */
function selectedChild({
  rows,
  selected,
}: XmlEditor): { element: XmlElement; parent: XmlElement } | undefined {
  const element = selected.value?.element;
  if (!element?.path.length) return undefined;
  return {
    element,
    parent: rows.value.find((row) => sameValue(row.element.path, element.path.slice(0, -1)))!
      .element,
  };
}

/** Without ids, which must be unique. Urho3D gives new ones to what has none. */
const copyOf = ({ name, attributes, children }: XmlElement): NewElement => ({
  name,
  attributes: Object.fromEntries([...attributes].filter(([key]) => key !== 'id')),
  children: children.map(copyOf),
});

export async function duplicateSelected(editor: XmlEditor): Promise<void> {
  const { element, parent } = selectedChild(editor) ?? {};
  if (!element || !parent) return;
  const copy = copyOf(element);
  const id = parent.name === 'engine' ? element.attributes.get('id') : undefined;
  await append(
    editor,
    parent,
    id ? { ...copy, attributes: { id: freeId(parent, id), ...copy.attributes } } : copy,
  );
}

export async function deleteSelected(editor: XmlEditor): Promise<void> {
  const { element, parent } = selectedChild(editor) ?? {};
  if (!element || !parent) return;
  editor.select(parent.path);
  await editor.edit({ path: element.path, name: element.name, remove: true });
}
