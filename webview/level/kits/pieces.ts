import { InputError } from '../../../src/core/base';
import {
  drawnModelOf,
  mirror,
  replaceWith,
  splitIntoParts,
  withHinge,
} from '../../../src/core/edit/kits';
import {
  describeThings,
  doodadIds,
  entityIds,
  familyOf,
  type Thing,
} from '../../../src/core/edit/things';
import { searchLibrary } from '../../../src/core/io/library';
import type { DefinitionKind } from '../../../src/core/model/catalog';
import { diffDocs } from '../../../src/core/records';
import { openMenu, type MenuItem } from '../../controls/Menu';
import { actionItem } from '../../shell/ActionButton';
import { catalog } from '../../shell/view';
import { commitInsertion, onSelection } from '../editing/commands';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { prefabReplacements } from '../prefabs/making';
import { boundsOfBox } from '../editing/pieceSnaps';
import { kitOf } from '../editing/kitState';

function offerReplacements(editor: LevelEditor, things: readonly Thing[]): void {
  const hasEntities = entityIds(things).length > 0;
  if (!hasEntities && doodadIds(things).length === 0)
    throw new InputError('Select some entities or doodads first.');
  const itemsOf = (kind: DefinitionKind): MenuItem[] =>
    searchLibrary(catalog.value, kind, '').map(({ name }) => ({
      label: name,
      icon: kind === 'doodad' ? 'sparkle' : 'package',
      run() {
        const replaced = replaceWith(editor.level, catalog.value, things, { kind, name });
        const label = `Replace ${describeThings(editor.level, things)} with ${name}`;
        editor.commit(diffDocs(label, editor.level, replaced.level), replaced.things);
      },
    }));
  const sections = [
    hasEntities ? [] : itemsOf('doodad'),
    itemsOf('object'),
    prefabReplacements(editor, things),
  ];
  if (sections.flat().length === 0)
    throw new InputError('The project has no Object or prefab yet.');
  const { left, top, width } = editor.viewport.canvas.getBoundingClientRect();
  const at = editor.pointer ?? { clientX: left + width / 2, clientY: top + 40 };
  openMenu(at, sections, 'Replace with');
}

const withModels = ({ level }: LevelEditor, things: readonly Thing[]): string[] =>
  entityIds(things).filter((id) => {
    const entity = level.entities.get(id);
    return entity && drawnModelOf(catalog.value, entity);
  });

async function split(editor: LevelEditor, things: readonly Thing[]): Promise<void> {
  const [before, ids] = [editor.level, withModels(editor, things)];
  if (ids.length === 0) throw new InputError('Select an entity that draws one model file.');
  const nodes = await Promise.all(
    ids.map((id) => {
      const { model, nodes } = drawnModelOf(catalog.value, before.entities.get(id)!)!;
      return editor.scene.models.nodesOf(model, nodes);
    }),
  );
  let level = before;
  const parts = ids.flatMap((id, at) => {
    if (nodes[at].length < 2) return [];
    const result = splitIntoParts(level, catalog.value, id, nodes[at]);
    level = result.level;
    return result.things;
  });
  const what = describeThings(before, things);
  if (parts.length === 0) throw new InputError(`There are no separate nodes in ${what}.`);
  editor.commit(diffDocs(`Split ${what}`, before, level), parts);
}

function addHinges(editor: LevelEditor, things: readonly Thing[]): void {
  const { entities } = editor.scene;
  const ids = entityIds(things).filter((id) => !entities.boxOf(id).isEmpty());
  if (ids.length === 0) throw new InputError('Select the door or the lid first.');
  editor.edit(`Hinge ${describeThings(editor.level, things)}`, (level) =>
    ids.reduce(
      (draft, id) => withHinge(draft, catalog.value, id, boundsOfBox(entities.boxOf(id))),
      level,
    ),
  );
}

/** Commands on the pieces of a kit, and the key that snaps them by a vertex. */
export const pieces: Feature = (editor) => {
  const { byVertex } = kitOf(editor);
  // On the window, since choosing a piece leaves the focus in the palette.
  window.addEventListener('keydown', ({ code, ctrlKey, metaKey }) => {
    if (code === 'KeyV' && !ctrlKey && !metaKey) byVertex.value = true;
  });
  window.addEventListener('keyup', ({ code }) => code === 'KeyV' && (byVertex.value = false));
  window.addEventListener('blur', () => (byVertex.value = false));

  const mirroring = (axis: 0 | 2): (() => unknown) =>
    onSelection(editor, (things) => {
      const { level, scene } = editor;
      const { min, max } = boundsOfBox(scene.boundsOf(level, familyOf(level, things)));
      const middle = (min[axis] + max[axis]) / 2;
      commitInsertion(editor, 'Mirror', mirror(level, catalog.value, things, axis, middle));
    });
  return {
    actions: {
      'mirror.x': mirroring(0),
      'mirror.z': mirroring(2),
      replaceWith: onSelection(editor, (things) => offerReplacements(editor, things)),
      splitIntoParts: onSelection(editor, (things) => split(editor, things)),
      addHinge: onSelection(editor, (things) => addHinges(editor, things)),
    },
    menu() {
      const things = stateOf(editor).editable;
      if (things.length === 0) return [];
      const ofModels =
        withModels(editor, things.slice(-1)).length > 0 ? ['splitIntoParts', 'addHinge'] : [];
      const items = [['mirror.x', 'mirror.z'], ofModels].map((ids) =>
        ids.map((id) => actionItem(id)),
      );
      return [actionItem('replaceWith'), { label: 'Build', icon: 'tools', items }];
    },
  };
};
