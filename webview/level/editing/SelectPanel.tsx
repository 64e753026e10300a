import type { VNode } from 'preact';
import { AXIS_NAMES, SIDES } from '../../../src/core/actions/editing';
import { Snapping } from '../../../src/core/editing/snapping';
import { Field, Form, updated } from '../../controls/Form';
import { Section } from '../../controls/Section';
import { ActionButton } from '../../shell/ActionButton';
import type { LevelEditor } from '../editor';
import { SelectOptions, stateOf } from './state';

const COMMANDS = ['duplicate', 'group', 'ungroup', 'dropToGround', 'snap.selection', 'delete'];

function Arrange({ editor }: { editor: LevelEditor }): VNode {
  const { length } = editor.selection.value;
  return (
    <Section title="Arrange">
      <div class="row wrap">
        {COMMANDS.map((id) => (
          <ActionButton key={id} id={id} disabled={length === 0} />
        ))}
      </div>
      {AXIS_NAMES.map((axis) => (
        <Field
          key={axis}
          label={`Align ${axis.toUpperCase()}`}
          tooltip="Lines up two or more things."
        >
          {SIDES.map((side) => (
            <ActionButton key={side} id={`align.${axis}.${side}`} disabled={length < 2} />
          ))}
          <ActionButton id={`distribute.${axis}`} disabled={length < 3} />
        </Field>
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
      </Section>
      <Arrange editor={editor} />
      <Section title="Can be picked">{form('entities', 'graphNodes', 'doodads')}</Section>
      <Section title="Show">{form('helpers', 'labels')}</Section>
    </>
  );
}
