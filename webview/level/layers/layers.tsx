import { effect, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { layerKeyOf, layerName, layersByName, unlayeredKey } from '../../../src/core/edit/layers';
import { THING_TABLES } from '../../../src/core/edit/selection';
import { thingExists } from '../../../src/core/edit/things';
import { layerOfDoodadKind } from '../../../src/core/model/level';
import { Dropdown } from '../../controls/Choices';
import { Field } from '../../controls/Form';
import { openMenu } from '../../controls/Menu';
import { shared } from '../../controls/values';
import { log } from '../../shell/log';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { LayersPanel } from './LayersPanel';
import {
  addLayer,
  LAYERS_TAB,
  layersOfSelection,
  moveSelectionToLayer,
  moveToLayerItems,
} from './layerCommands';
import './layers.css';

/** Entities and the graphs' diagrams ask for themselves. */
function hideInScene(editor: LevelEditor): void {
  const { scene, viewport } = editor;
  const { hidesRecord, hidesDoodads, unseen } = stateOf(editor).layers;
  effect(() => {
    const [hides, hidesKind] = [hidesRecord.value, hidesDoodads.value];
    const keys = unseen.value;
    const layers = keys.size > 0 ? editor.level.editorLayers : undefined;
    // The doodads of a prefab or a row go with it, and also with a layer that lists their kind.
    const isListed = (kind: string): boolean =>
      !!layers && keys.has(layerOfDoodadKind(layers, kind) ?? '');
    untracked(() => {
      scene.scenery.hide(({ nodes }) => hides('graphNodes', nodes[0]));
      scene.doodads.hide((kind, { table, id }) =>
        table === 'doodads' ? hidesKind(kind) : hides(table, id) || isListed(kind),
      );
      viewport.redraw();
    });
  });
  hidesDoodads.subscribe((hidesKind) => scene.cover.hide(hidesKind));
}

function revealWhatIsAdded(editor: LevelEditor): void {
  const { layers } = stateOf(editor);
  let before = editor.level;
  effect(() => {
    const [level, selection] = [editor.level, editor.selection.value];
    if (layers.hidden.peek().length > 0) {
      const added = selection.filter((thing) => !thingExists(before, thing));
      untracked(() => layers.reveal(added.map((thing) => layerKeyOf(level, thing))));
    }
    before = level;
  });
}

function LayerField({ editor }: { editor: LevelEditor }): VNode | null {
  const { level, selection } = editor;
  if (level.editorLayers.size === 0 || selection.value.length === 0) return null;
  const options = layersByName(level).map((value) => ({ value, label: layerName(level, value) }));
  return (
    <div class="padded layer-field">
      <Field
        label="Layer"
        tooltip="A node takes its whole graph along, and a doodad all of its kind."
      >
        <Dropdown
          label="Editor layer"
          value={shared<string>(layersOfSelection(editor))}
          options={[{ value: '', label: 'None' }, ...options]}
          onEdit={(id) => moveSelectionToLayer(editor, id || undefined)}
        />
      </Field>
    </div>
  );
}

/** Editor layers, which hide and lock things of every kind together. */
export const editorLayers: Feature = (editor) => {
  const { hidden } = stateOf(editor).layers;
  hideInScene(editor);
  revealWhatIsAdded(editor);

  function offerLayers(): void {
    if (editor.selection.value.length === 0) return log('warning', 'Select something first.');
    const { left, top, width, height } = editor.viewport.canvas.getBoundingClientRect();
    const at = editor.pointer ?? { clientX: left + width / 2, clientY: top + height / 3 };
    openMenu(at, moveToLayerItems(editor), 'Move to layer');
  }

  const isInUse = (key: string): boolean =>
    editor.level.editorLayers.has(key) || THING_TABLES.some((table) => unlayeredKey(table) === key);
  return {
    lists: [
      {
        title: LAYERS_TAB,
        View: () => <LayersPanel editor={editor} />,
        badge: () => hidden.value.filter(isInUse).length,
      },
    ],
    actions: { 'layers.new': () => addLayer(editor), 'layers.move': offerLayers },
    menu: () =>
      editor.selection.value.length > 0
        ? [{ label: 'Move to Layer', icon: 'layers', items: moveToLayerItems(editor) }]
        : [],
    SelectionNotes: () => <LayerField editor={editor} />,
  };
};
