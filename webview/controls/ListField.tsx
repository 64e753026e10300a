import type { TSchema } from '@sinclair/typebox';
import type { ComponentType, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { count, titleOf } from '../../src/core/base';
import { filledValue, lacksRequiredValue, unwrittenValue } from '../../src/core/model/config';
import { own, type JsonObject } from '../../src/core/records';
import { Icon, IconButton } from './Button';
import { trackDrag } from './drag';
import type { WidgetProps } from './Form';
import { isPlain } from './keyboard';
import { keepOwnMenu, openMenu, type MenuItem } from './Menu';
import { shared, shownValue } from './values';
import './lists.css';

type Rearrange = <T>(items: readonly T[]) => T[];

/** A longer list starts with its structs folded. */
const MAX_UNFOLDED = 3;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** What a folded row says of its item. An id would mean nothing to a designer. */
function summaryOf(schema: TSchema, value: unknown): string {
  if (schema.widget === 'list') return count((value as unknown[]).length, 'item');
  const words = Object.entries<TSchema>(schema.properties).flatMap(([key, field]) => {
    const member = own(value as JsonObject, key);
    if (member === undefined || member === '' || /^(entities|graphNodes)$/.test(field.refersTo))
      return [];
    if (field.widget === 'list') return `${(member as unknown[]).length} ${key}`;
    if (typeof member === 'boolean') return member ? titleOf(key) : [];
    if (typeof member === 'number') return `${key} ${member} ${field.unit ?? ''}`.trim();
    return typeof member === 'string' ? member : [];
  });
  return words.join(' · ');
}

/**
 * A row for each item, which can be dragged to another place. Of several lists it shows the rows that
 * all have, and does the same to each.
 */
export function ListField({
  label,
  schema,
  values,
  owners,
  onEdit,
  Item,
}: WidgetProps & { Item: ComponentType<WidgetProps> }): VNode {
  const lists = values.map((list) => (list ?? []) as unknown[]);
  const length = lists.reduce((least, list) => Math.min(least, list.length), lists[0]?.length ?? 0);
  const { items } = schema;
  const isNested = items.widget === 'struct' || items.widget === 'list';
  const blank = unwrittenValue(items) ?? items.default ?? '';
  const element = useRef<HTMLDivElement>(null);
  const [chosenFolds, setFolded] = useState<readonly boolean[]>([]);
  const folded = Array.from({ length }, (_, at) => chosenFolds[at] ?? length > MAX_UNFOLDED);
  const [drag, setDrag] = useState<{ from: number; to: number }>();

  const rows = (): Element[] => [...element.current!.querySelectorAll(':scope > .list-item')];
  const rearrange = (change: Rearrange): void => {
    setFolded(change(folded));
    onEdit((old) => change((old ?? []) as unknown[]), 'commit');
  };
  const move = (from: number, to: number): void => {
    if (to !== from && to >= 0 && to < length)
      rearrange((all) => all.toSpliced(from, 1).toSpliced(to, 0, all[from]));
  };
  const add = (): void => {
    setFolded([...folded, false]);
    onEdit((old) => ((old ?? []) as unknown[]).toSpliced(length, 0, blank), 'commit');
  };
  const duplicate = (at: number): void => rearrange((all) => all.toSpliced(at, 0, all[at]));
  const remove = (at: number): void => rearrange((all) => all.toSpliced(at, 1));

  function beginDrag(start: PointerEvent, from: number): void {
    if (start.button !== 0) return;
    const placeAt = ({ clientY }: PointerEvent): number =>
      rows().filter((row, at) => {
        const { top, height } = row.getBoundingClientRect();
        return at !== from && top + height / 2 < clientY;
      }).length;
    trackDrag(start, {
      move: (event) => setDrag({ from, to: placeAt(event) }),
      end: (event) => (setDrag(undefined), move(from, placeAt(event))),
      cancel: () => setDrag(undefined),
    });
  }
  function keyDown(event: KeyboardEvent, at: number): void {
    const step = own(KEY_STEPS, event.key);
    if (!step || !isPlain(event)) return;
    event.preventDefault();
    event.stopPropagation();
    move(at, at + step);
    rows()[at + step]?.querySelector<HTMLElement>('.list-grip')!.focus();
  }
  function showMenu(event: MouseEvent, at: number): void {
    keepOwnMenu(event);
    const moving = (title: string, icon: string, to: number): MenuItem => ({
      label: title,
      icon,
      disabled: to === at,
      run: () => move(at, to),
    });
    openMenu(event, [
      [moving('Move to Top', 'fold-up', 0), moving('Move to Bottom', 'fold-down', length - 1)],
      [
        { label: 'Duplicate', icon: 'copy', run: () => duplicate(at) },
        { label: 'Remove', icon: 'close', run: () => remove(at) },
      ],
    ]);
  }

  function row(at: number): VNode {
    const name = `${label} ${at + 1}`;
    const held = lists.map((list) => shownValue(items, list[at]));
    const control = (
      <Item
        label={name}
        schema={items}
        owners={owners}
        values={held}
        onEdit={(update, phase) =>
          onEdit((old) => {
            const list = old as unknown[];
            return list.with(
              at,
              update(shownValue(items, list[at])) ?? (items.refersTo ? '' : blank),
            );
          }, phase)
        }
      />
    );
    const summary =
      isNested && shared<string>(held.map((each) => summaryOf(items, filledValue(items, each))));
    const classes = [
      'list-item',
      drag?.from === at && 'dragged',
      drag?.to === at && at !== drag.from && (at < drag.from ? 'drop-before' : 'drop-after'),
      held.some((each) => lacksRequiredValue(items, each)) && 'lacking',
    ];
    return (
      <div key={at} class={classes.filter(Boolean).join(' ')} role="listitem" aria-label={name}>
        <div class="row">
          <button
            class="list-grip"
            title="Drag to reorder, or press ↑ or ↓. Right-click for more"
            aria-label={`Move ${name}`}
            onPointerDown={(event) => beginDrag(event, at)}
            onKeyDown={(event) => keyDown(event, at)}
            onContextMenu={(event) => showMenu(event, at)}
          >
            <Icon name="gripper" />
          </button>
          {isNested ? (
            <>
              <button
                class="list-summary"
                title={summary || undefined}
                aria-expanded={!folded[at]}
                onClick={() => setFolded(folded.with(at, !folded[at]))}
                onContextMenu={(event) => showMenu(event, at)}
              >
                <Icon name={folded[at] ? 'chevron-right' : 'chevron-down'} />
                <span class="muted">{at + 1}</span>
                <span class="grow">{summary ?? '—'}</span>
              </button>
              <IconButton
                icon="copy"
                name={`duplicate-${name}`}
                tooltip="Duplicate this item"
                onClick={() => duplicate(at)}
              />
            </>
          ) : (
            <span class="field-control">{control}</span>
          )}
          <IconButton
            icon="close"
            name={`remove-${name}`}
            tooltip="Remove this item"
            onClick={() => remove(at)}
          />
        </div>
        {isNested && !folded[at] && <div class="list-body">{control}</div>}
      </div>
    );
  }

  return (
    <div class="list-field" role="list" aria-label={label} ref={element}>
      {Array.from({ length }, (_, at) => row(at))}
      <div class="row">
        <IconButton
          icon="add"
          label="Add"
          name={`add-${label}`}
          tooltip={`Add an item to ${label}`}
          onClick={add}
        />
        {lists.some((list) => list.length > length) && (
          <span class="muted grow" title="Only the rows that all the lists have are shown.">
            Some have more
          </span>
        )}
      </div>
    </div>
  );
}
