import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { nameOf } from '../../../src/core/level/entities';
import { thingOf } from '../../../src/core/level/things';
import { Icon } from '../../controls/Button';
import { Empty } from '../../controls/Section';
import { VirtualList } from '../../controls/VirtualList';
import { frame } from '../camera';
import type { LevelEditor } from '../editor';

export function Outliner({ editor }: { editor: LevelEditor }): VNode {
  const entities = useComputed(() => editor.level.entities);
  const rows = useComputed(() =>
    [...entities.value]
      .map(([id]) => ({
        thing: thingOf('entities', id),
        name: nameOf(editor.store.doc.peek(), id),
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  ).value;
  const selection = editor.selection.value;
  if (rows.length === 0)
    return <Empty>There are no entities yet. Add one with the Place tool (O).</Empty>;
  const row = (index: number): VNode => {
    const { thing, name } = rows[index];
    return (
      <div
        key={thing}
        class="list-row"
        role="option"
        aria-selected={selection.includes(thing)}
        onClick={() => editor.select([thing])}
        onDblClick={() => frame(editor, [thing])}
      >
        <Icon name="package" />
        <span class="grow">{name}</span>
      </div>
    );
  };
  return (
    <VirtualList
      label="Entities"
      count={rows.length}
      row={row}
      focus={rows.findIndex(({ thing }) => thing === selection.at(-1))}
    />
  );
}
