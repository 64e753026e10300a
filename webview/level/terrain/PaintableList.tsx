import type { VNode } from 'preact';
import { HEIGHTMAP_EXTENSIONS } from '../../../src/core/io/heightmaps';
import { scatterRuleName, type Level } from '../../../src/core/model/level';
import { diffDocs, withDefaults } from '../../../src/core/records';
import { FULL_WEIGHT } from '../../../src/core/model/heightfield';
import { layersInOrder, MAX_LAYERS } from '../../../src/core/scene/terrain';
import {
  channelOf,
  mapWeights,
  masksByName,
  PAINTABLES,
  USUAL_LAYERS,
  withFields,
  withLayerMoved,
  withNewPaintable,
  withoutPaintable,
  type PaintableTable,
} from '../../../src/core/edit/terrain';
import { TextureLayer } from '../../../src/core/model/terrain';
import { Button, IconButton } from '../../controls/Button';
import { Form, updated, type Update } from '../../controls/Form';
import { pressable } from '../../controls/keyboard';
import { openMenu } from '../../controls/Menu';
import { Empty, Section } from '../../controls/Section';
import { log } from '../../shell/log';
import { pickFile } from '../../shell/pickFile';
import { catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { LayerRuleForm } from './LayerRuleForm';
import { brushStateOf } from './brushState';
import { openFilter } from './openFilter';
import { overlaysOf } from './overlays';

interface ListProps {
  readonly editor: LevelEditor;
  readonly table: PaintableTable;
}

/** Adds a layer or mask, and makes it the one to paint. */
function addPaintable(editor: LevelEditor, table: PaintableTable, usual?: TextureLayer): void {
  const [level, id] = withNewPaintable(editor.level, table, usual);
  editor.edit(`Add ${PAINTABLES[table].noun}`, () => level);
  brushStateOf(editor).setTarget(table, id);
}

function deletePaintable(editor: LevelEditor, table: PaintableTable, id: string): void {
  const { level } = editor;
  const { noun } = PAINTABLES[table];
  const rest = withoutPaintable(level, catalog.value, table, id);
  if (!editor.commit(diffDocs(`Delete ${noun}`, level, rest))) return;
  // Such a rule may now cover the whole map.
  for (const rule of level.scatterRules.diff(rest.scatterRules))
    log(
      'warning',
      `The rule ${scatterRuleName(level, rule.id)} no longer depends on that ${noun}.`,
    );
}

const WHOLE_EDITS: readonly [string, string, (weight: number) => number][] = [
  ['Fill', 'Full strength everywhere', () => FULL_WEIGHT],
  ['Clear', 'Nothing anywhere', () => 0],
  ['Invert', 'Swap what is painted and what is not', (weight) => FULL_WEIGHT - Math.max(weight, 0)],
];

function Details({ editor, table, id }: ListProps & { id: string }): VNode {
  const { noun, schema } = PAINTABLES[table];
  const record: TextureLayer = editor.store.shown.value[table].get(id) ?? {};
  const withEdit = (level: Level, key: string, update: Update): Level => {
    const old: TextureLayer = withDefaults(schema, level[table].get(id));
    const next = updated(old, key, update);
    // The colour tints the image, which should first be seen as it is.
    const color = next.image && !old.image ? TextureLayer.properties.color.default : next.color;
    return withFields(level, table, id, {
      ...next,
      color,
      image: next.image,
      normalMap: next.normalMap,
    });
  };
  const importImage = async (): Promise<void> => {
    const image = await pickFile('Grey images', HEIGHTMAP_EXTENSIONS);
    if (image)
      openFilter(editor, 'image', { image, layer: undefined, mask: undefined, [noun]: id });
  };
  const imageFields = ['detail', 'image', 'normalMap'];
  if (record.image || record.normalMap) imageFields.push('tiling');
  return (
    <>
      <Form
        schema={schema}
        values={[record]}
        only={['name', 'color', ...(table === 'layers' ? imageFields : [])]}
        onEdit={(key, update, phase) =>
          editor.edit(`Edit ${noun}`, (level) => withEdit(level, key, update), phase)
        }
      />
      <div class="row wrap">
        {WHOLE_EDITS.map(([verb, tooltip, change]) => (
          <Button
            key={verb}
            name={`${noun}.${verb.toLowerCase()}`}
            tooltip={tooltip}
            onClick={() =>
              editor.edit(`${verb} ${noun}`, (level) =>
                mapWeights(level, channelOf(table, id), change),
              )
            }
          >
            {verb}
          </Button>
        ))}
        <IconButton
          icon="file-media"
          name={`${noun}.import`}
          tooltip={`Import a grey image into this ${noun}…`}
          onClick={importImage}
        />
      </div>
      {table === 'layers' && <LayerRuleForm editor={editor} id={id} />}
    </>
  );
}

function Tools({ editor, table, id }: ListProps & { id?: string }): VNode {
  const { noun } = PAINTABLES[table];
  const place = layersInOrder(editor.level).findIndex((layer) => layer.id === id);
  const isFull = table === 'layers' && editor.level.layers.size >= MAX_LAYERS;
  const add = ({ currentTarget }: MouseEvent): unknown =>
    table === 'masks'
      ? addPaintable(editor, table)
      : openMenu(currentTarget as Element, [
          USUAL_LAYERS.map((look) => ({
            label: look.name,
            run: () => addPaintable(editor, table, look),
          })),
        ]);
  const mover = (way: string, steps: number): VNode => (
    <IconButton
      icon={`arrow-${way}`}
      tooltip={`Move the layer ${way}`}
      disabled={place < 0 || !layersInOrder(editor.level)[place + steps]}
      onClick={() => editor.edit('Reorder layers', (level) => withLayerMoved(level, id!, steps))}
    />
  );
  return (
    <>
      {table === 'layers' && [mover('up', 1), mover('down', -1)]}
      <IconButton
        icon="trash"
        name={`${noun}.delete`}
        tooltip={`Delete the ${noun}`}
        disabled={id === undefined}
        onClick={() => deletePaintable(editor, table, id!)}
      />
      <IconButton
        icon="add"
        name={`${noun}.add`}
        tooltip={isFull ? `A terrain has at most ${MAX_LAYERS} layers` : `Add a ${noun}`}
        disabled={isFull}
        onClick={add}
      />
    </>
  );
}

function Pin({ editor, id }: { editor: LevelEditor; id: string }): VNode {
  const overlays = overlaysOf(editor);
  const { pinned } = overlays.value;
  const isPinned = pinned.includes(id);
  const others = pinned.filter((other) => other !== id);
  return (
    <IconButton
      icon={isPinned ? 'eye' : 'eye-closed'}
      tooltip={isPinned ? 'Show this mask only while it is in use' : 'Always show this mask'}
      onClick={(event) => {
        event.stopPropagation();
        overlays.value = { ...overlays.value, pinned: isPinned ? others : [...others, id] };
      }}
    />
  );
}

/** The level's texture layers, the topmost first, or its masks, with the form of the chosen one. */
export function PaintableList({ editor, table }: ListProps): VNode {
  const state = brushStateOf(editor);
  const chosen = state.targetIn(table);
  const title = table === 'layers' ? 'Layers' : 'Masks';
  const items =
    table === 'layers' ? layersInOrder(editor.level).toReversed() : masksByName(editor.level);
  return (
    <Section title={title} tools={<Tools editor={editor} table={table} id={chosen} />}>
      <div class="paintables" role="listbox" aria-label={title}>
        {items.map(({ id, name, color }) => (
          <div
            key={id}
            class="list-row"
            role="option"
            aria-selected={id === chosen}
            {...pressable(() => state.setTarget(table, id))}
          >
            <span class="paintable-color" style={{ background: color }} />
            <span class="grow">{name}</span>
            {table === 'masks' && <Pin editor={editor} id={id} />}
          </div>
        ))}
      </div>
      {chosen === undefined ? (
        <Empty>Press + to add a {PAINTABLES[table].noun}, or just start painting.</Empty>
      ) : (
        <Details key={chosen} editor={editor} table={table} id={chosen} />
      )}
    </Section>
  );
}
