import type { VNode } from 'preact';
import { withoutGroup } from '../../../src/core/edit/scatter';
import {
  groupName,
  groupsByName,
  membersOf,
  withGroup,
  withWeight,
  type Member,
} from '../../../src/core/model/level';
import { findDefinition } from '../../../src/core/model/catalog';
import { count } from '../../../src/core/base';
import { Button, Icon, IconButton } from '../../controls/Button';
import { Field } from '../../controls/Form';
import { pressable } from '../../controls/keyboard';
import { NumberField } from '../../controls/NumberField';
import { Empty } from '../../controls/Section';
import { TextField } from '../../controls/TextField';
import { AssetThumbnail } from '../../pickers/AssetThumbnail';
import { ActionButton } from '../../shell/ActionButton';
import { act, catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { targetGroup } from './browser/dragAsset';
import { fillOnce, paintingOf } from './toolState';

interface GroupProps {
  readonly editor: LevelEditor;
  readonly id: string;
}

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

function MemberRow({ editor, id, name, weight, share }: GroupProps & Member): VNode {
  const isMissing = !findDefinition(catalog.value, 'doodad', name);
  return (
    <div class="row member" data-member={name}>
      <AssetThumbnail kind="doodad" name={name} />
      <span class="two-lines" title={isMissing ? `The project has no doodad "${name}".` : name}>
        <span class="row">
          <span class={`grow ${isMissing ? 'missing' : ''}`}>{name}</span>
          <span class="share">{percent(share)}</span>
        </span>
        <span class="share-bar" style={{ '--share': percent(share) }} />
      </span>
      <NumberField
        label={`Weight of ${name}`}
        value={weight}
        minimum={0}
        onEdit={(value, phase) =>
          editor.edit(
            `Set the weight of ${name}`,
            (level) => withWeight(level, id, name, value),
            phase,
          )
        }
      />
      <IconButton
        icon="close"
        name={`remove:${name}`}
        tooltip={`Remove ${name} from the group`}
        onClick={() =>
          editor.edit(`Remove ${name} from a group`, (level) => withWeight(level, id, name))
        }
      />
    </div>
  );
}

function GroupBody({ editor, id }: GroupProps): VNode {
  const members = membersOf(editor.store.shown.value.doodadGroups.get(id));
  const rename = (name: string): void =>
    editor.edit('Rename a doodad group', (level) =>
      withGroup(level, id, { ...level.doodadGroups.get(id), name: name.trim() }),
    );
  return (
    <div class="section-body">
      <Field label="Name">
        <TextField
          label="Group name"
          value={groupName(editor.level, id)}
          selectOnFocus
          onCommit={rename}
        />
      </Field>
      {members.length === 0 && <Empty>Press + on a doodad in the browser, or drag it here.</Empty>}
      {members.map((member) => (
        <MemberRow key={member.name} editor={editor} id={id} {...member} />
      ))}
      {members.length > 0 && (
        <div class="row wrap">
          <Button
            primary
            name="doodads.fillByRule"
            tooltip="Cover the map with a rule, whose doodads follow the land as you change it"
            onClick={() => act('scatter.add')}
          >
            Fill the map
          </Button>
          <Button
            name="doodads.fill"
            tooltip="Cover the map once, and store each doodad"
            onClick={() => fillOnce(editor)}
          >
            Fill once…
          </Button>
        </div>
      )}
    </div>
  );
}

function Group({ editor, id }: GroupProps): VNode {
  const { group, single, chooseGroup } = paintingOf(editor);
  const isOpen = group.value === id;
  const name = groupName(editor.level, id);
  return (
    <div class={`section group ${targetGroup.value === id ? 'drop-target' : ''}`} data-group={id}>
      <div
        class="list-row"
        role="option"
        aria-label={name}
        aria-selected={isOpen && !single.value}
        title="Paint with this group"
        {...pressable(() => chooseGroup(id))}
      >
        <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
        <span class="grow">{name}</span>
        <span class="detail">
          {count(membersOf(editor.level.doodadGroups.get(id)).length, 'member')}
        </span>
        <IconButton
          icon="trash"
          name={`deleteGroup:${name}`}
          tooltip="Delete the group and its rules. What was painted with it stays."
          onClick={(event) => {
            event.stopPropagation();
            editor.edit(`Delete the group ${name}`, (level) => withoutGroup(level, id));
          }}
        />
      </div>
      {isOpen && <GroupBody editor={editor} id={id} />}
    </div>
  );
}

/** The level's doodad groups. The chosen one is open, and is what the brush paints. */
export function GroupsPanel({ editor }: { editor: LevelEditor }): VNode {
  const ids = groupsByName(editor.level);
  return (
    <>
      <div role="listbox" aria-label="Groups">
        {ids.map((id) => (
          <Group key={id} editor={editor} id={id} />
        ))}
      </div>
      {ids.length === 0 && (
        <Empty>
          A group mixes doodads by weight, such as six pines to three birches. Press + on a doodad
          to start one.
        </Empty>
      )}
      <div class="row padded">
        <ActionButton id="doodads.newGroup" label="New group" />
      </div>
    </>
  );
}
