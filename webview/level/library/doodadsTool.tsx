import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { doodadBrush, type DoodadBrushOptions } from '../../../src/core/edit/doodads';
import { layerKeyOfKind, unlayeredKey } from '../../../src/core/edit/layers';
import { entityThing, type Thing } from '../../../src/core/edit/things';
import {
  groupName,
  groupsByName,
  membersOf,
  type Level,
  type Member,
} from '../../../src/core/model/level';
import { Planting } from '../../../src/core/model/scatter';
import { count } from '../../../src/core/base';
import { Brush } from '../../../src/core/edit/brushes';
import type { Gesture } from '../../../src/core/edit/tools';
import { countDoodads, type Mix } from '../../../src/core/scene/doodads';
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
import { ToolAssets } from './browser/AssetBrowser';
import { markUsed } from './shelf';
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
      <ToolAssets editor={editor} />
      <div class="scroll brush-options">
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

/** What a stroke erases. It spares the kinds of doodad whose layer is hidden or locked. */
function eraserOf(
  editor: LevelEditor,
  erase: 'members' | 'all',
): Pick<DoodadBrushOptions, 'mix' | 'erase'> {
  const { level } = editor;
  const { hidden, locked } = stateOf(editor).layers;
  const mix: Mix = erase === 'all' ? { kind: 'doodad', members: [] } : paintingOf(editor).mix.value;
  const spared = [...hidden.value, ...locked.value];
  if (spared.length === 0 || mix.kind !== 'doodad') return { mix, erase };
  // Ground cover is never among the level's doodads, so the groups name its kinds.
  const inGroups = [...level.doodadGroups].flatMap(([, group]) =>
    membersOf(group).map(({ name }) => name),
  );
  const names =
    erase === 'all'
      ? [...new Set([...countDoodads(level).keys(), ...inGroups])]
      : mix.members.map(({ name }) => name);
  const members = names
    .filter((name) => !spared.includes(layerKeyOfKind(level.editorLayers, name)))
    .map((name) => ({ name, weight: 1, share: 1 }));
  return { mix: { kind: 'doodad', members }, erase: 'members' };
}

/** The entities that erasing spares: locked ones, and those that cannot be seen. */
function sparedEntities(editor: LevelEditor): ReadonlySet<Thing> {
  const { lockedFamily, isHidden } = stateOf(editor);
  const unseen = Array.from(editor.level.entities, ([id]) => id).filter(isHidden.value);
  return new Set([...lockedFamily.value, ...unseen.map(entityThing)]);
}

function beginStroke(editor: LevelEditor, pointer: Pointer): Gesture<Pointer> | undefined {
  const { brush, planting, stroke, mix, single } = paintingOf(editor);
  const wanted = pointer.ctrl ? (pointer.shift ? 'all' : 'members') : stroke.value;
  if (wanted !== 'all' && !mix.value.members.some(({ share }) => share > 0)) {
    log(
      'warning',
      'The brush is empty. Choose a doodad in the browser, or give the group a member.',
    );
    return undefined;
  }
  if (wanted === 'paint') {
    if (single.value) markUsed(single.value);
    const { kind, members } = mix.value;
    const keyOf = ({ name }: Member): string =>
      kind === 'doodad'
        ? layerKeyOfKind(editor.level.editorLayers, name)
        : unlayeredKey('entities');
    stateOf(editor).layers.reveal(members.map(keyOf));
  }
  const options: DoodadBrushOptions = {
    brush: brush.value,
    planting: planting.value,
    ...(wanted === 'paint' ? { mix: mix.value } : eraserOf(editor, wanted)),
    constraint: constraintOf(editor).value,
    locked: wanted === 'paint' ? undefined : sparedEntities(editor),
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
