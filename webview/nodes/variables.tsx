import { signal } from '@preact/signals';
import { Type } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { count, messageOf, newId } from '../../src/core/base';
import { ScriptVariable, type Graph, type Script } from '../../src/core/model/nodes';
import {
  addNode,
  itemOf,
  removeVariable,
  unusedName,
  usesOf,
  withVariable,
} from '../../src/core/edit/nodes';
import { variableSchema } from '../../src/core/model/config';
import { own } from '../../src/core/records';
import { pinFor } from '../../src/core/model/scripts';
import { Button, IconButton } from '../controls/Button';
import { Field, Form } from '../controls/Form';
import { pressable } from '../controls/keyboard';
import { Empty } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { host } from '../shell/host';
import { log } from '../shell/log';
import { freePlaceNear } from './canvas/geometry';
import { useEditing } from './context';
import type { NodeEditor } from './editor';
import type { Feature } from './feature';

/** The variable whose fields are shown. `isNew` puts the cursor in its name. */
const opened = signal<{ name: string; isNew?: boolean } | undefined>(undefined);

const scriptOf = (editor: NodeEditor): Graph<Script> => editor.graph.value as Graph<Script>;

/** The host does it, since levels and Objects may give the variable a value. */
async function rename(from: string, to: string): Promise<void> {
  try {
    await host.call('renameVariable', from, to);
    opened.value = { name: to };
  } catch (error) {
    log('error', messageOf(error));
  }
}

function addUse(editor: NodeEditor, verb: 'Get' | 'Set', variable: string): void {
  const [id, node] = [newId(), { type: `${verb.toLowerCase()}Variable`, values: { variable } }];
  const at = freePlaceNear(editor.doc, editor.camera.value!.pointer());
  editor.apply(`Add ${verb} ${variable}`, ({ doc }) => addNode(doc, id, node, at), [
    itemOf('nodes', id),
  ]);
}

function Details({ name, variable }: { name: string; variable: ScriptVariable }): VNode {
  const { editor } = useEditing();
  const { type, choices, exposed, description } = ScriptVariable.properties;
  const value = variableSchema({ ...variable, default: undefined });
  // What a reference points at is in a level, so only that can set it.
  const schema = Type.Object({
    type,
    ...(variable.type === 'choice' && { choices }),
    ...(!value.refersTo && {
      default: {
        ...value,
        description: 'The value that it starts with.',
        ...(!value.type && { widget: 'anything' }),
      },
    }),
    exposed,
    description,
  });
  const uses = usesOf(scriptOf(editor), name);
  const removal = `Delete ${name}${uses.length > 0 ? ` and its ${count(uses.length, 'node')}` : ''}`;
  return (
    <div class="form padded variable-details">
      <Field label="Name">
        <TextField
          label="Name"
          value={name}
          autoFocus={opened.value?.isNew}
          onCommit={(typed) => rename(name, typed.trim())}
        />
      </Field>
      <Form
        schema={schema}
        values={[variable]}
        onEdit={(key, update, phase) =>
          editor.edit(
            `Set ${key} of ${name}`,
            ({ doc }) =>
              withVariable(doc as Script, name, { [key]: update(own<unknown>(variable, key)) }),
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
    const name = unusedName(doc);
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
              class={`list-row type-${pinFor(name, variableSchema(variable)).type}`}
              role="option"
              aria-label={name}
              aria-selected={isOpen}
              title={variable.description}
              {...pressable(() => (opened.value = isOpen ? undefined : { name }))}
            >
              <span class="swatch" />
              <span class="grow">{name}</span>
              {variable.exposed && <span class="codicon codicon-eye" title="Exposed" />}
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
