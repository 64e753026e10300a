import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { groupName } from '../../../src/core/model/level';
import { countInstances } from '../../../src/core/edit/doodads';
import { searchLibrary } from '../../../src/core/io/library';
import { own } from '../../../src/core/records';
import { IconButton } from '../../controls/Button';
import { listKeys } from '../../controls/keyboard';
import { keepOwnMenu, openMenu } from '../../controls/Menu';
import { VirtualList } from '../../controls/VirtualList';
import { catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { definitionMenu, NothingListed, SearchRow, tooltipOf } from './LibraryParts';
import { Thumbnail } from './Thumbnail';
import { addMember, paintingOf, paintWith } from './toolState';

/** The type under which a row carries its doodad's name when it is dragged to a group. */
export const DRAGGED_DOODAD = 'application/x-hillfort-doodad';
const ROW_HEIGHT = 38;

/** Every doodad of the project. A click paints with it alone, and its button adds it to the group. */
export function MasterList({ editor }: { editor: LevelEditor }): VNode {
  const query = useSignal('');
  const { single, group } = paintingOf(editor);
  const { level } = editor;
  const definitions = searchLibrary(catalog.value, 'doodad', query.value);
  const counts = countInstances(level, catalog.value, 'doodad');
  const members = level.doodadGroups.get(group.value ?? '')?.members;
  const target = group.value === undefined ? 'a new group' : groupName(level, group.value);
  const current = definitions.findIndex(
    ({ kind, name }) => single.value?.kind === kind && single.value.name === name,
  );
  const choose = (index: number): void => paintWith(editor, definitions[index]);

  function row(index: number): VNode {
    const definition = definitions[index];
    const { name, tags } = definition;
    const isMember = own(members, name) !== undefined;
    return (
      <div
        key={name}
        class="list-row library-row"
        role="option"
        aria-label={name}
        aria-selected={index === current}
        title={tooltipOf(definition)}
        draggable
        onDragStart={({ dataTransfer }) => dataTransfer!.setData(DRAGGED_DOODAD, name)}
        onClick={() => choose(index)}
        onDblClick={() => addMember(editor, name)}
        onContextMenu={(event) => (keepOwnMenu(event), openMenu(event, definitionMenu(definition)))}
      >
        <Thumbnail editor={editor} kind="doodad" name={name} />
        <span class="two-lines">
          <span class="grow">{name}</span>
          <span class="grow detail">{tags.join(', ')}</span>
        </span>
        <span class="detail">{counts.get(name)?.toLocaleString('en-US')}</span>
        <IconButton
          icon={isMember ? 'check' : 'add'}
          name={`add:${name}`}
          tooltip={isMember ? `It is in ${target}` : `Add to ${target}`}
          disabled={isMember}
          onClick={(event) => (event.stopPropagation(), addMember(editor, name))}
        />
      </div>
    );
  }

  return (
    <div class="master-list">
      <SearchRow query={query} kind="doodad" />
      {definitions.length === 0 ? (
        <NothingListed kind="doodad" query={query.value} />
      ) : (
        <VirtualList
          label="Doodads"
          count={definitions.length}
          rowHeight={ROW_HEIGHT}
          focus={current}
          row={row}
          onKeyDown={listKeys({ count: definitions.length, current, choose })}
        />
      )}
    </div>
  );
}
