import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { count, titleOf } from '../../../src/core/base';
import {
  countByLayer,
  layerKeyOf,
  layerName,
  layersByName,
  unlayeredKey,
  type LayerCounts,
} from '../../../src/core/edit/layers';
import type { Level } from '../../../src/core/model/level';
import { Icon } from '../../controls/Button';
import { keepOwnMenu, openMenu, type MenuSections } from '../../controls/Menu';
import { RowSwitch } from '../../controls/RowSwitch';
import { Empty } from '../../controls/Section';
import { TextField } from '../../controls/TextField';
import { pressable } from '../../controls/keyboard';
import { ActionButton, systemKeys } from '../../shell/ActionButton';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import {
  deleteLayer,
  moveSelectionToLayer,
  renameLayer,
  renamingLayer,
  selectLayer,
} from './layerCommands';

/** By table: what a row counts, and the icon of the row for those in no layer. */
const KINDS: Readonly<Record<string, readonly [one: string, many: string, icon: string]>> = {
  entities: ['entity', 'entities', 'package'],
  graphNodes: ['graph', 'graphs', 'git-commit'],
  doodads: ['doodad', 'doodads', 'sparkle'],
  pinnedNotes: ['note', 'notes', 'comment'],
};

interface LayerRow {
  readonly key: string;
  /** Absent for the things of a kind that are in no layer. */
  readonly id?: string;
  readonly name: string;
  readonly icon: string;
  readonly counts: LayerCounts;
}

function rowsOf(level: Level): LayerRow[] {
  const counted = countByLayer(level);
  const layers = layersByName(level).map((id) => ({
    key: id,
    id,
    name: layerName(level, id),
    icon: 'layers',
    counts: counted.get(id) ?? {},
  }));
  const rest = Object.entries(KINDS).flatMap(([table, [, many, icon]]) => {
    const key = unlayeredKey(table);
    const counts = counted.get(key);
    const name = layers.some((layer) => layer.counts[table]) ? `Other ${many}` : titleOf(many);
    return counts ? { key, name, icon, counts } : [];
  });
  return [...layers, ...rest];
}

function describeRow(level: Level, { id, counts }: LayerRow): string {
  const amounts = Object.entries(KINDS).flatMap(([table, [one, many]]) =>
    counts[table] ? count(counts[table], one, many) : [],
  );
  const kinds = level.editorLayers.get(id ?? '')?.doodads ?? [];
  return [
    amounts.join(', ') || 'Empty',
    ...(kinds.length > 0 ? [`Doodads: ${kinds.join(', ')}`] : []),
  ].join('\n');
}

interface RowProps {
  readonly editor: LevelEditor;
  readonly row: LayerRow;
  readonly holdsSelection: boolean;
  showAlone(): void;
}

function LayerRowView({ editor, row, holdsSelection, showAlone }: RowProps): VNode {
  const { key, id, name, icon, counts } = row;
  const { layers } = stateOf(editor);
  const [isHidden, isLocked] = [layers.hidden, layers.locked].map(({ value }) =>
    value.includes(key),
  );
  const [hide, lock] = [isHidden ? 'Show' : 'Hide', isLocked ? 'Unlock' : 'Lock'];
  const toggleHidden = (): void => layers.set('hidden', key, !isHidden);
  const toggleLocked = (): void => layers.set('locked', key, !isLocked);
  const total = Object.values(counts).reduce((sum: number, amount = 0) => sum + amount, 0);
  const menu = (): MenuSections => [
    [
      { label: hide, icon: 'eye', run: toggleHidden },
      { label: 'Show Only This', icon: 'target', run: showAlone },
      { label: lock, icon: 'lock', run: toggleLocked },
    ],
    id === undefined
      ? []
      : [
          {
            label: 'Move Selection Here',
            icon: 'arrow-right',
            disabled: editor.selection.value.length === 0,
            run: () => moveSelectionToLayer(editor, id),
          },
          { label: 'Rename', icon: 'edit', run: () => (renamingLayer.value = id) },
          {
            label: 'Delete Layer',
            icon: 'trash',
            tooltip: 'What it holds stays in the level',
            run: () => deleteLayer(editor, id),
          },
        ],
  ];
  const isRenaming = id !== undefined && renamingLayer.value === id;
  return (
    <div
      class={`list-row layer-row ${isHidden ? 'unseen' : ''} ${id === undefined ? 'unlayered' : ''}`}
      role="option"
      aria-label={name}
      aria-selected={holdsSelection}
      title={describeRow(editor.level, row)}
      {...pressable(() => isRenaming || selectLayer(editor, key))}
      onDblClick={({ target }) =>
        !(target as Element).closest('button') && (renamingLayer.value = id)
      }
      onContextMenu={(event) => (keepOwnMenu(event), openMenu(event, menu()))}
    >
      <Icon name={icon} />
      {isRenaming ? (
        <TextField
          label="Layer name"
          value={name}
          autoFocus
          onCommit={(text) => renameLayer(editor, id, text.trim())}
          onLeave={() => (renamingLayer.value = undefined)}
        />
      ) : (
        <span class="grow">{name}</span>
      )}
      <span class="detail">{total.toLocaleString('en-US')}</span>
      <RowSwitch
        on={isLocked}
        icon={isLocked ? 'lock' : 'unlock'}
        label={lock}
        onClick={toggleLocked}
      />
      <RowSwitch
        on={isHidden}
        icon={isHidden ? 'eye-closed' : 'eye'}
        label={hide}
        tooltip={systemKeys(`${hide}. Alt+Click shows only this.`)}
        onClick={({ altKey }) => (altKey ? showAlone() : toggleHidden())}
      />
    </div>
  );
}

/** The level's editor layers, and then a row for each kind of thing that is in none. */
export function LayersPanel({ editor }: { editor: LevelEditor }): VNode {
  const { level } = editor;
  const { hidden } = stateOf(editor).layers;
  const rows = useMemo(() => rowsOf(level), [level]);
  const selected = new Set(editor.selection.value.map((thing) => layerKeyOf(level, thing)));

  /** A second time, it shows them all again. */
  function showAlone(key: string): void {
    const others = rows.map((row) => row.key).filter((other) => other !== key);
    const isAlone =
      !hidden.value.includes(key) && others.every((other) => hidden.value.includes(other));
    hidden.value = isAlone ? [] : others;
  }

  return (
    <>
      <div class="row layer-tools">
        <ActionButton
          id="layers.new"
          label={selected.size > 0 ? 'New layer from selection' : 'New layer'}
        />
        <span class="grow" />
        <ActionButton id="showAll" disabled={!rows.some(({ key }) => hidden.value.includes(key))} />
      </div>
      <div class="scroll">
        <div role="listbox" aria-label="Editor layers">
          {rows.map((row) => (
            <LayerRowView
              key={row.key}
              {...{ editor, row }}
              holdsSelection={selected.has(row.key)}
              showAlone={() => showAlone(row.key)}
            />
          ))}
        </div>
        {level.editorLayers.size === 0 && (
          <Empty>
            A layer hides and locks things together. Your team shares what is in it, but what you
            hide or lock is yours alone.
          </Empty>
        )}
      </div>
    </>
  );
}
