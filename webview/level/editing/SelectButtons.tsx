import type { VNode } from 'preact';
import { AXIS_NAMES, SIDES } from '../../../src/core/edit/actions';
import { Snapping } from '../../../src/core/edit/selection';
import { titleOf } from '../../../src/core/base';
import { Button } from '../../controls/Button';
import { Form, updated } from '../../controls/Form';
import { Popover } from '../../controls/Popover';
import { Section } from '../../controls/Section';
import { ActionButton, actionTooltip } from '../../shell/ActionButton';
import { act } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { KitForm } from './KitForm';
import { GIZMOS, PickOptions, SelectOptions, stateOf } from './state';

const COMMANDS = ['duplicate', 'group', 'ungroup', 'dropToGround', 'snap.selection', 'delete'];

function Arrange({ editor }: { editor: LevelEditor }): VNode {
  const { length } = editor.selection.value;
  const button = (id: string, label: string, fewest: number): VNode => (
    <Button
      key={id}
      name={id}
      tooltip={actionTooltip(id)}
      disabled={length < fewest}
      onClick={() => act(id)}
    >
      {label}
    </Button>
  );
  return (
    <Section title="Arrange">
      <div class="row wrap">
        {COMMANDS.map((id) => (
          <ActionButton key={id} id={id} disabled={length === 0} />
        ))}
      </div>
      {AXIS_NAMES.map((axis) => (
        <div key={axis} class="row align-row">
          <span class={`axis-${axis}`}>{axis}</span>
          {SIDES.map((side) => button(`align.${axis}.${side}`, titleOf(side), 2))}
          {button(`distribute.${axis}`, 'Spread', 3)}
        </div>
      ))}
    </Section>
  );
}

/** What follows the Select tool on the toolbar: the handles, snapping, and the tool's options. */
export function SelectButtons({ editor }: { editor: LevelEditor }): VNode {
  const { options, gizmo } = stateOf(editor);
  const isSelecting = editor.mode.value === 'tool.select';
  const { snapping } = editor;
  const form = (...only: (keyof SelectOptions)[]): VNode => (
    <Form
      schema={SelectOptions}
      only={only}
      values={[options.value]}
      onEdit={(key, update) => (options.value = updated(options.value, key, update))}
    />
  );
  return (
    <>
      {Object.entries(GIZMOS).map(([id, mode]) => (
        <ActionButton key={id} id={id} pressed={isSelecting && gizmo.value === mode} />
      ))}
      <ActionButton id="snap.toggle" pressed={snapping.value.enabled} />
      <Popover icon="chevron-down" name="snapOptions" title="Snapping options">
        <Section title="Snapping">
          <Form
            schema={Snapping}
            values={[snapping.value]}
            onEdit={(key, update) => (snapping.value = updated(snapping.value, key, update))}
          />
          <KitForm editor={editor} />
        </Section>
      </Popover>
      <Popover icon="settings" name="selectOptions" title="Handles, arranging and picking">
        <Section title="Handles">{form('axes', 'pivot', 'followsGround')}</Section>
        <Arrange editor={editor} />
        <Section title="Can be picked">
          <Form
            schema={PickOptions}
            values={[options.value]}
            onEdit={(key, update) => (options.value = updated(options.value, key, update))}
          />
        </Section>
        <Section title="Show">{form('helpers', 'labels')}</Section>
      </Popover>
    </>
  );
}
