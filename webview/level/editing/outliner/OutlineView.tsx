import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { clamp, count } from '../../../../src/core/base';
import { canReparent, editSelection } from '../../../../src/core/edit/selection';
import { entityThing } from '../../../../src/core/edit/things';
import { searchableFields } from '../../../../src/core/scene/entities';
import { IconButton } from '../../../controls/Button';
import { trackDrag } from '../../../controls/drag';
import { keepOwnMenu, openMenu } from '../../../controls/Menu';
import { Empty } from '../../../controls/Section';
import { TextField } from '../../../controls/TextField';
import { ROW_HEIGHT, VirtualList } from '../../../controls/VirtualList';
import { catalog } from '../../../shell/view';
import { frame } from '../../camera';
import type { LevelEditor } from '../../editor';
import { isSameSpot } from '../../pointer';
import { historyOf } from '../selecting';
import { newEntityItems, setParent } from '../structure';
import type { OutlineModel } from './outlineModel';
import { Row } from './Row';

/** Where dragged rows would go: under an entity, or without `parent` to the top. */
interface Drop {
  readonly parent?: string;
}

const rowIdAt = (target: EventTarget | null): string | undefined =>
  (target as Element | null)?.closest<HTMLElement>('[data-entity]')?.dataset.entity;

export function OutlineView({
  editor,
  model,
}: {
  editor: LevelEditor;
  model: OutlineModel;
}): VNode {
  const drop = useSignal<Drop | undefined>(undefined);
  const [rows, places, selected] = [model.rows.value, model.places.value, model.selected.value];
  const last = [...selected].at(-1);
  const cursor = places.get(last ?? '') ?? -1;

  function choose(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const thing = entityThing(rows[index].id);
    if (editor.takeover.value?.offer) return editor.takeover.value.offer(thing);
    const range =
      shiftKey && cursor >= 0
        ? rows.slice(Math.min(cursor, index), Math.max(cursor, index) + 1)
        : [];
    const things = [...range.map(({ id }) => entityThing(id)), thing];
    const how = shiftKey ? 'add' : ctrlKey || metaKey ? 'toggle' : 'replace';
    historyOf(editor).select(editSelection(editor.selection.value, things, how));
  }

  function press(start: PointerEvent, index: number): void {
    if (start.button !== 0 || (start.target as Element).closest('button, vscode-text-field'))
      return;
    const { id } = rows[index];
    const ids = selected.has(id) ? [...selected] : [id];
    const list = (start.currentTarget as Element).closest('.virtual-list')!;
    const { left, right, top, bottom } = list.getBoundingClientRect();
    let isDrag = false;
    trackDrag(start, {
      move(event) {
        if (!(isDrag ||= !isSameSpot(start, event))) return;
        const { clientX, clientY } = event;
        list.scrollTop +=
          (clientY - clamp(clientY, top + ROW_HEIGHT / 2, bottom - ROW_HEIGHT / 2)) / 2;
        const parent = rowIdAt(document.elementFromPoint(clientX, clientY));
        const isNear = clientX > left && clientX < right && clientY > top - 40 && clientY < bottom;
        drop.value =
          isNear && (parent === undefined || canReparent(editor.level, ids, parent))
            ? { parent }
            : undefined;
      },
      end() {
        if (drop.value) setParent(editor, ids, drop.value.parent);
        if (!isDrag) choose(index, start);
        drop.value = undefined;
      },
      cancel: () => (drop.value = undefined),
    });
  }

  function keyDown(event: KeyboardEvent): void {
    const step = (by: number) => (): void => choose(clamp(cursor + by, 0, rows.length - 1), event);
    const run = {
      ArrowUp: step(-1),
      ArrowDown: step(1),
      ArrowLeft: () => rows[cursor]?.hasChildren && model.fold(last!, true),
      ArrowRight: () => last !== undefined && model.fold(last, false),
      Enter: () => frame(editor, editor.selection.value),
    }[event.key];
    if (!run || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }

  function showMenu(event: MouseEvent): void {
    keepOwnMenu(event);
    const id = rowIdAt(event.target);
    if (id !== undefined && !selected.has(id)) historyOf(editor).select([entityThing(id)]);
    editor.pointer = undefined;
    editor.openMenu(event);
  }

  function offerFields({ currentTarget }: MouseEvent): void {
    const { level } = editor;
    const paths = searchableFields(level, catalog.value);
    const input = (currentTarget as Element).parentElement!.querySelector<HTMLElement>(
      'vscode-text-field',
    )!;
    const items = [...(level.editorLayers.size > 0 ? ['layer'] : []), ...paths].map((path) => ({
      label: path,
      run() {
        model.search.value = `${model.search.value} ${path}=`.trimStart();
        // The toolkit shows a new value only later, and selects all of it when the field is focused.
        const typed = input.shadowRoot!.querySelector('input')!;
        typed.value = model.search.value;
        typed.focus();
        typed.setSelectionRange(typed.value.length, typed.value.length);
      },
    }));
    openMenu(currentTarget as Element, [items], 'Type a field');
  }

  const isSearching = model.search.value.trim() !== '';
  const row = (index: number): VNode => (
    <Row
      key={rows[index].id}
      {...{ editor, model }}
      row={rows[index]}
      isTarget={drop.value?.parent === rows[index].id}
      onPress={(event) => press(event, index)}
    />
  );
  return (
    <div class={`outliner ${drop.value && drop.value.parent === undefined ? 'drop-target' : ''}`}>
      <div class="row">
        <TextField
          label="Search entities"
          placeholder="Search, or health.max>50"
          value={model.search.value}
          onInput={(text) => (model.search.value = text)}
        />
        {isSearching && (
          <IconButton
            icon="check-all"
            name="selectMatches"
            tooltip={`Select ${count(rows.length, 'match', 'matches')}`}
            disabled={rows.length === 0}
            onClick={() => historyOf(editor).select(rows.map(({ id }) => entityThing(id)))}
          />
        )}
        <IconButton
          icon="filter"
          name="searchField"
          tooltip="Search by a field's value"
          onClick={offerFields}
        />
        <IconButton
          icon="add"
          name="addEntity"
          tooltip="Add Entity"
          onClick={({ currentTarget }) => {
            editor.pointer = undefined;
            openMenu(currentTarget as Element, newEntityItems());
          }}
        />
      </div>
      <div class="tab-content" onContextMenu={showMenu}>
        {rows.length > 0 ? (
          <VirtualList
            label="Entities"
            role="tree"
            count={rows.length}
            row={row}
            focus={cursor}
            onKeyDown={keyDown}
          />
        ) : (
          <Empty>
            {isSearching
              ? 'No entity matches. Search for a name, Object, tag, component or id, or by a field, as in speed>2.'
              : 'There are no entities yet. Place an Object (O), or add an entity with +.'}
          </Empty>
        )}
      </div>
    </div>
  );
}
