import { signal } from '@preact/signals';
import {
  layerName,
  layerOfThing,
  layersByName,
  moveToLayer,
  thingsInLayer,
  withNewLayer,
  withoutLayer,
} from '../../../src/core/edit/layers';
import { describeThings } from '../../../src/core/edit/things';
import { withLayer } from '../../../src/core/model/level';
import { diffDocs } from '../../../src/core/records';
import type { MenuSections } from '../../controls/menuItems';
import { shared } from '../../controls/values';
import { actionItem } from '../../shell/ActionButton';
import { setOpen } from '../../shell/layout';
import { catalog } from '../../shell/view';
import { log } from '../../shell/log';
import { historyOf } from '../editing/selecting';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';

export const LAYERS_TAB = 'Layers';

/** The layer whose name is being typed. */
export const renamingLayer = signal<string | undefined>(undefined);

/** The selection goes into it, and its name is asked for. */
export function addLayer(editor: LevelEditor): void {
  const { level, id } = withNewLayer(editor.level);
  const filled = moveToLayer(level, editor.selection.value, id);
  if (!editor.commit(diffDocs('Add a layer', editor.level, filled))) return;
  setOpen(editor.layout.right, true);
  editor.list.value = LAYERS_TAB;
  renamingLayer.value = id;
}

export function moveSelectionToLayer(editor: LevelEditor, id: string | undefined): void {
  const things = editor.selection.value;
  const what = describeThings(editor.level, things);
  const label =
    id === undefined
      ? `Take ${what} out of its layer`
      : `Move ${what} to the layer ${layerName(editor.level, id)}`;
  editor.edit(label, (level) => moveToLayer(level, things, id));
}

export function renameLayer(editor: LevelEditor, id: string, name: string): void {
  if (name === '') return;
  editor.edit(`Rename the layer ${layerName(editor.level, id)} to ${name}`, (level) =>
    withLayer(level, id, { ...level.editorLayers.get(id), name }),
  );
}

export const deleteLayer = (editor: LevelEditor, id: string): void =>
  editor.edit(`Delete the layer ${layerName(editor.level, id)}`, (level) =>
    withoutLayer(level, id, catalog.value),
  );

export function selectLayer(editor: LevelEditor, key: string): void {
  if (stateOf(editor).layers.hidden.value.includes(key))
    return log('warning', 'This layer is hidden. Show it to select what it holds.');
  historyOf(editor).select(thingsInLayer(editor.level, key));
}

/** The layer of each selected thing, or an empty text for none. */
export const layersOfSelection = ({ level, selection }: LevelEditor): string[] =>
  selection.value.map((thing) => layerOfThing(level, thing) ?? '');

export function moveToLayerItems(editor: LevelEditor): MenuSections {
  const current = shared<string>(layersOfSelection(editor));
  const item = (id: string, label: string): MenuSections[0][0] => ({
    label,
    checked: id === current,
    run: () => moveSelectionToLayer(editor, id || undefined),
  });
  const layers = layersByName(editor.level).map((id) => item(id, layerName(editor.level, id)));
  return [layers, [...(layers.length > 0 ? [item('', 'No Layer')] : []), actionItem('layers.new')]];
}
