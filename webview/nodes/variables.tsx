import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { count } from '../../src/core/base';
import { ScriptVariable, type Script } from '../../src/core/model/nodes';
import { itemOf, removeVariable, usesOf, withVariable } from '../../src/core/edit/nodes';
import { variableSchema } from '../../src/core/model/config';
import { pinFor } from '../../src/core/model/scripts';
import { unusedName } from '../../src/core/edit/declarations';
import { Button, IconButton } from '../controls/Button';
import { Field } from '../controls/Form';
import { pressable } from '../controls/keyboard';
import { Empty } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { catalog } from '../shell/view';
import { defaultField, VariableForm } from '../declarations/VariableForm';
import { useEditing } from './context';
import type { NodeEditor } from './editor';
import type { Feature } from './feature';
import { addAtPointer, declaringIn, renameMember, scriptOf } from './members';

/** The variable whose fields are shown. `isNew` puts the cursor in its name. */
const opened = signal<{ name: string; isNew?: boolean } | undefined>(undefined);

async function rename(name: string, typed: string): Promise<void> {
  if (await renameMember({ space: 'variables', name }, typed))
    opened.value = { name: typed.trim() };
}

const addUse = (editor: NodeEditor, verb: 'Get' | 'Set', variable: string): void =>
  addAtPointer(editor, `${verb} ${variable}`, {
    type: `${verb.toLowerCase()}Variable`,
    values: { variable },
  });

function Details({ name, variable }: { name: string; variable: ScriptVariable }): VNode {
  const { editor } = useEditing();
  const { exposed, required, game, description } = ScriptVariable.properties;
  const uses = usesOf(scriptOf(editor), name);
  const removal = `Delete ${name}${uses.length > 0 ? ` and its ${count(uses.length, 'node')}` : ''}`;
  return (
    <div class="form padded variable-details">
      <Field label="Name">
        <TextField
          label="Name"
          value={name}
          autoFocus={opened.value?.isNew}
          onCommit={(typed) => rename(name, typed)}
        />
      </Field>
      <VariableForm
        declaring={declaringIn({ table: 'variables', id: name })}
        path={[]}
        typeLabel="Type"
        variable={variable}
        more={{
          ...defaultField(variable, catalog.value.config),
          ...(!variable.game && { exposed }),
          ...(variable.exposed && { required }),
          game,
          description,
        }}
        onEdit={(changed, key, phase) =>
          editor.edit(
            `Set ${key} of ${name}`,
            ({ doc }) => withVariable(doc as Script, name, changed, catalog.value.config),
            phase,
          )
        }
      />
      <div class="row">
        {(['Get', 'Set'] as const).map((verb) => (
          <Button
            tooltip={`Add a "${verb} ${name}" node`}
            name={`variable.${verb}`}
            onClick={() => addUse(editor, verb, name)}
          >
            {verb}
          </Button>
        ))}
        <span class="grow" />
        <IconButton
          icon="references"
          label={String(uses.length)}
          tooltip="Show the nodes that use it"
          disabled={uses.length === 0}
          onClick={() => editor.reveal(uses.map(({ node }) => itemOf('nodes', node)))}
        />
        <IconButton
          icon="trash"
          tooltip={removal}
          name="variable.delete"
          onClick={() => editor.apply(removal, () => removeVariable(scriptOf(editor), name))}
        />
      </div>
    </div>
  );
}

function Variables(): VNode {
  const { editor } = useEditing();
  const variables = (editor.store.shown.value as Script).variables.sorted();
  const add = (): void => {
    const { doc } = scriptOf(editor);
    const name = unusedName(doc.variables, 'variable');
    if (editor.apply(`Add ${name}`, () => withVariable(doc, name, { type: 'boolean' })))
      opened.value = { name, isNew: true };
  };
  return (
    <div class="scroll">
      {variables.length === 0 && (
        <Empty>
          A variable remembers something between events. Expose one to set it for each entity in the
          level.
        </Empty>
      )}
      {variables.map(([name, variable]) => {
        const isOpen = opened.value?.name === name;
        return (
          <div key={name}>
            <div
              class={`list-row type-${pinFor(name, variableSchema(variable, catalog.value.config)).type}`}
              role="option"
              aria-label={name}
              aria-selected={isOpen}
              title={variable.description}
              {...pressable(() => (opened.value = isOpen ? undefined : { name }))}
            >
              <span class="swatch" />
              <span class="grow">{name}</span>
              {variable.exposed && <span class="codicon codicon-eye" title="Exposed" />}
              {variable.game && <span class="codicon codicon-globe" title="Game variable" />}
              <span class="search-category">{variable.type}</span>
            </div>
            {isOpen && <Details name={name} variable={variable} />}
          </div>
        );
      })}
      <div class="padded">
        <Button tooltip="Add a variable to this script" name="variable.add" onClick={add}>
          Add Variable
        </Button>
      </div>
    </div>
  );
}

export const variables: Feature = ({ kind }) =>
  kind === 'script' ? { panels: [{ title: 'Variables', View: Variables }] } : {};
