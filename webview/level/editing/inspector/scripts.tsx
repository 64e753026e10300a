import { Type } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { variableSchemas } from '../../../../src/core/model/config';
import { own } from '../../../../src/core/records';
import { IconButton } from '../../../controls/Button';
import { Dropdown } from '../../../controls/Choices';
import { Form, shared, updated, type WidgetProps, type Widgets } from '../../../controls/Form';
import { OpenScript, scriptOptions } from '../../../pickers/fileWidgets';
import { catalog } from '../../../shell/view';

function ScriptList({ label, values, onEdit }: WidgetProps): VNode {
  const names = shared<string[]>(values) ?? [];
  const unused = scriptOptions().filter(({ value }) => !names.includes(value));
  const set = (next: string[]): void => onEdit(() => next, 'commit');
  return (
    <div class="form stretch">
      {names.map((name) => (
        <div key={name} class="row">
          <span class={`grow ${own(catalog.value.scriptVariables, name) ? '' : 'missing'}`}>
            {name}
          </span>
          <OpenScript name={name} />
          <IconButton
            icon="close"
            tooltip="Remove from the list"
            onClick={() => set(names.filter((other) => other !== name))}
          />
        </div>
      ))}
      {unused.length > 0 && (
        <Dropdown
          label={label}
          value={undefined}
          placeholder="Add a script…"
          options={unused}
          onEdit={(name) => set([...names, name])}
        />
      )}
      {unused.length + names.length === 0 && (
        <span class="muted">
          The project has no scripts. Run “Hillfort: New Script…” to make one.
        </span>
      )}
    </div>
  );
}

/** The exposed variables of the script that the component names. */
function ScriptVariables({ values, owners, onEdit }: WidgetProps): VNode {
  const name = shared<string>(owners.map((owner) => (owner as { script?: string }).script));
  const variables = name === undefined ? undefined : own(catalog.value.scriptVariables, name);
  if (!variables || Object.keys(variables).length === 0)
    return (
      <span class="muted">{variables ? 'The script exposes none.' : 'Choose a script first.'}</span>
    );
  return (
    <div class="stretch nested">
      <Form
        schema={Type.Object(variableSchemas(variables, catalog.value.config))}
        values={values as object[]}
        onEdit={(key, update, phase) => onEdit((old) => updated(old as object, key, update), phase)}
      />
    </div>
  );
}

export const scriptWidgets: Widgets = {
  'refersTo:script[]': ScriptList,
  scriptVariables: ScriptVariables,
};
