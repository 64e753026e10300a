import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { doodadBrush, type DoodadBrushOptions } from '../../../src/core/edit/doodads';
import { Planting } from '../../../src/core/model/scatter';
import { groupName, groupsByName, type Level } from '../../../src/core/model/level';
import { count } from '../../../src/core/base';
import { Brush } from '../../../src/core/edit/brushes';
import type { Gesture } from '../../../src/core/edit/tools';
import { Dropdown } from '../../controls/Choices';
import { Field, shared, type WidgetProps } from '../../controls/Form';
import { openMenu } from '../../controls/Menu';
import { Section } from '../../controls/Section';
import { log } from '../../shell/log';
import { act } from '../../shell/view';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { onGround, type Pointer } from '../pointer';
import { attachBrush } from '../terrain/attachBrush';
import { ConstraintForm, constraintOf } from '../terrain/constraint';
import { ParamsForm } from '../terrain/ParamsForm';
import { GroupsPanel } from './GroupsPanel';
import { MasterList } from './MasterList';
import { addGroup, chosenGroup, DOODADS_MODE, fillOnce, paintingOf } from './toolState';

/** What the brush holds, in words. */
function mixName(editor: LevelEditor): string | undefined {
  const { single, group } = paintingOf(editor);
  return single.value?.name ?? (group.value && groupName(editor.level, group.value));
}

function Options({ editor }: { editor: LevelEditor }): VNode {
  const { brush, planting, stroke } = paintingOf(editor);
  const plantingForm = (only: readonly (keyof Planting)[]): VNode => (
    <ParamsForm
      schema={Planting}
      only={only}
      params={planting.value}
      onChange={(next) => (planting.value = next)}
    />
  );
  return (
    <>
      <MasterList editor={editor} />
      <div class="scroll">
        <Section title="Brush">
          <Field label="A drag will">
            <Dropdown
              label="Stroke"
              value={stroke.value}
              options={[
                { value: 'paint', label: 'Paint' },
                { value: 'members', label: 'Erase these' },
                { value: 'all', label: 'Erase all' },
              ]}
              onEdit={(value) => (stroke.value = value as typeof stroke.value)}
            />
          </Field>
          <ParamsForm
            schema={Brush}
            params={brush.value}
            onChange={(next) => (brush.value = next)}
          />
          {plantingForm(['spacing', 'apartFrom', 'align', 'sink'])}
        </Section>
        <Section title="Random variation" folded>
          <span class="muted">Where a field is empty, each doodad has its own.</span>
          {plantingForm(['yaw', 'minScale', 'maxScale', 'tilt'])}
        </Section>
        <ConstraintForm editor={editor} />
      </div>
    </>
  );
}

/** The total, and what the stroke under way has added or taken. */
function LiveCount({ editor }: { editor: LevelEditor }): VNode | null {
  if (editor.mode.value !== DOODADS_MODE || editor.takeover.value) return null;
  const isObject = paintingOf(editor).mix.value.kind === 'object';
  const totalIn = (level: Level): number =>
    isObject
      ? level.entities.size
      : [...level.doodads].reduce((sum, [, { size }]) => sum + size, 0);
  const total = totalIn(editor.store.shown.value);
  const gain = total - totalIn(editor.level);
  return (
    <div class="live-count" role="status">
      {isObject ? count(total, 'entity', 'entities') : count(total, 'doodad')}
      {gain !== 0 && <b> {gain.toLocaleString('en-US', { signDisplay: 'always' })}</b>}
    </div>
  );
}

function beginStroke(editor: LevelEditor, pointer: Pointer): Gesture<Pointer> | undefined {
  const { brush, planting, stroke, mix } = paintingOf(editor);
  const wanted = pointer.ctrl ? (pointer.shift ? 'all' : 'members') : stroke.value;
  if (wanted !== 'all' && !mix.value.members.some(({ share }) => share > 0)) {
    log(
      'warning',
      'The brush is empty. Choose a doodad from the list, or give the group a member.',
    );
    return undefined;
  }
  const options: DoodadBrushOptions = {
    brush: brush.value,
    planting: planting.value,
    mix: wanted === 'all' ? { kind: 'doodad', members: [] } : mix.value,
    constraint: constraintOf(editor).value,
    erase: wanted === 'paint' ? undefined : wanted,
    locked: stateOf(editor).lockedFamily.value,
    seed: Math.floor(Math.random() * 2 ** 31),
  };
  return onGround(pointer, (start) => doodadBrush.begin(editor.toolContext(), options, start));
}

/** Painting, erasing and filling with doodads, and the groups to do it with. */
export const doodadsTool: Feature = (editor) => {
  const { brush, stroke } = paintingOf(editor);
  const isActive = (): boolean => editor.mode.value === DOODADS_MODE;
  effect(() => void (isActive() && (editor.panel.value = 'Groups')));

  function offerFills(): void {
    const name = groupName(editor.level, chosenGroup(editor));
    const { left, top, width } = editor.viewport.canvas.getBoundingClientRect();
    openMenu({ clientX: left + width / 3, clientY: top + 40 }, [
      [
        { label: `${name}, by a rule that follows the land`, run: () => act('scatter.add') },
        { label: `${name}, once, as stored doodads…`, run: () => fillOnce(editor) },
      ],
    ]);
  }

  const GroupWidget = ({ label, values, onEdit }: WidgetProps): VNode => (
    <Dropdown
      label={label}
      value={shared<string>(values)}
      placeholder={editor.level.doodadGroups.size > 0 ? 'Choose a group' : 'Make a group first (B)'}
      options={groupsByName(editor.level).map((value) => ({
        value,
        label: groupName(editor.level, value),
      }))}
      onEdit={(id, phase) => onEdit(() => id, phase)}
    />
  );

  return {
    modes: [
      {
        action: DOODADS_MODE,
        needsRoom: true,
        Options: () => <Options editor={editor} />,
        hints: () => [
          ['Drag', stroke.value === 'paint' ? `paint ${mixName(editor) ?? ''}` : 'erase'],
          ['Ctrl+Drag', 'erase those'],
          ['Ctrl+Shift+Drag', 'erase all kinds'],
          ['[ ]', 'resize'],
        ],
        hover: attachBrush(editor, DOODADS_MODE, brush),
        press: (pointer) => beginStroke(editor, pointer),
      },
    ],
    actions: { 'doodads.newGroup': () => addGroup(editor), 'doodads.fill': offerFills },
    panels: [{ title: 'Groups', View: () => <GroupsPanel editor={editor} />, isShown: isActive }],
    Overlay: () => <LiveCount editor={editor} />,
    widgets: { 'refersTo:doodadGroups': GroupWidget },
  };
};
