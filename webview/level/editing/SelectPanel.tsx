import type { VNode } from 'preact';
import { AXIS_NAMES, SIDES } from '../../../src/core/edit/actions';
import { Snapping } from '../../../src/core/edit/selection';
import { titleOf } from '../../../src/core/base';
import { Button } from '../../controls/Button';
import { Form, updated } from '../../controls/Form';
import { Section } from '../../controls/Section';
import { ActionButton, actionTooltip } from '../../shell/ActionButton';
import { act } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { KitForm } from './KitForm';
import { PickOptions, SelectOptions, stateOf } from './state';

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

/** The Select tool's options. */
export function SelectPanel({ editor }: { editor: LevelEditor }): VNode {
  const { options } = stateOf(editor);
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
      <Section title="Handles">{form('axes', 'pivot', 'followsGround')}</Section>
      <Section title="Snapping">
        <Form
          schema={Snapping}
          values={[snapping.value]}
          onEdit={(key, update) => (snapping.value = updated(snapping.value, key, update))}
        />
        <KitForm editor={editor} />
      </Section>
      <Arrange editor={editor} />
      <Section title="Can be picked">
        <Form
          schema={PickOptions}
          values={[options.value]}
          onEdit={(key, update) => (options.value = updated(options.value, key, update))}
        />
      </Section>
      <Section title="Show">{form('helpers', 'labels')}</Section>
    </>
  );
}
