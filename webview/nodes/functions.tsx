import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { count, newId, titleOf } from '../../src/core/base';
import {
  addFunction,
  collapseToFunction,
  itemOf,
  nodesOfFunction,
  placeBelowAll,
  removeFunction,
  withFunction,
} from '../../src/core/edit/nodes';
import { ScriptFunction, type Variable } from '../../src/core/model/config';
import { SIDES, type Script, type Side } from '../../src/core/model/nodes';
import { own, withValueAt } from '../../src/core/records';
import { unusedName } from '../../src/core/edit/declarations';
import { Button, IconButton } from '../controls/Button';
import type { Phase } from '../controls/editable';
import { Field, Form } from '../controls/Form';
import { pressable } from '../controls/keyboard';
import { Empty } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { actionItem } from '../shell/ActionButton';
import { setOpen } from '../shell/layout';
import { log } from '../shell/log';
import { catalog } from '../shell/view';
import { defaultField, VariableForm } from '../declarations/VariableForm';
import { useEditing } from './context';
import type { NodeEditor } from './editor';
import type { Feature } from './feature';
import { addAtPointer, declaringIn, renameMember, scriptOf } from './members';

const TITLE = 'Functions';

/** The function whose fields are shown. `isNew` puts the cursor in its name. */
const opened = signal<{ name: string; isNew?: boolean } | undefined>(undefined);

interface FunctionProps {
  readonly name: string;
  readonly signature: ScriptFunction;
}

const showNodes = (editor: NodeEditor, name: string): void =>
  editor.reveal(nodesOfFunction(scriptOf(editor).doc, name).map((node) => itemOf('nodes', node)));

function PinList({ name, signature, list }: FunctionProps & { list: Side }): VNode {
  const { editor } = useEditing();
  const pins = signature[list] ?? {};
  const noun = list.slice(0, -1);
  const set = (
    label: string,
    pin: string,
    variable: Variable | undefined,
    phase: Phase = 'commit',
  ): void =>
    editor.edit(
      label,
      () => withFunction(scriptOf(editor), name, { [list]: withValueAt(pins, [pin], variable) }),
      phase,
    );
  const add = (): void => {
    const pin = unusedName(new Set(Object.keys(pins)), noun);
    set(`Add ${pin} to ${name}`, pin, { type: 'number' });
  };
  return (
    <>
      <div class="row">
        <strong class="grow">{titleOf(list)}</strong>
        <IconButton
          icon="add"
          tooltip={`Add an ${noun}`}
          name={`function.add-${noun}`}
          onClick={add}
        />
      </div>
      {Object.entries(pins).map(([pin, variable]) => (
        <div key={pin} class="form" data-function-pin={pin}>
          <Field
            label="Name"
            extra={
              <IconButton
                icon="close"
                tooltip={`Remove ${pin}`}
                onClick={() => set(`Remove ${pin} from ${name}`, pin, undefined)}
              />
            }
          >
            <TextField
              label={`Name of ${pin}`}
              value={pin}
              onCommit={(typed) =>
                renameMember({ space: 'functionPin', name: pin, of: name, list }, typed)
              }
            />
          </Field>
          <VariableForm
            declaring={declaringIn({ table: 'functions', id: name })}
            path={[list, pin]}
            typeLabel="Type"
            variable={variable}
            more={list === 'inputs' ? defaultField(variable, catalog.value.config) : {}}
            onEdit={(changed, key, phase) => set(`Set ${key} of ${pin}`, pin, changed, phase)}
          />
        </div>
      ))}
    </>
  );
}

function Details({ name, signature }: FunctionProps): VNode {
  const { editor } = useEditing();
  const nodes = nodesOfFunction(scriptOf(editor).doc, name);
  const removal = `Delete ${name} and its ${count(nodes.length, 'node')}`;
  const rename = async (typed: string): Promise<void> => {
    if (await renameMember({ space: 'functions', name }, typed))
      opened.value = { name: typed.trim() };
  };
  return (
    <div class="form padded variable-details">
      <Field label="Name">
        <TextField
          label="Function name"
          value={name}
          autoFocus={opened.value?.isNew}
          onCommit={rename}
        />
      </Field>
      <Form
        schema={ScriptFunction}
        only={['description', 'pure']}
        values={[signature]}
        onEdit={(key, update, phase) =>
          editor.edit(
            `Set ${key} of ${name}`,
            () =>
              withFunction(scriptOf(editor), name, { [key]: update(own<unknown>(signature, key)) }),
            phase,
          )
        }
      />
      {SIDES.map((list) => (
        <PinList key={list} {...{ name, signature, list }} />
      ))}
      <div class="row">
        <Button
          tooltip={`Add a "Call ${name}" node`}
          name="function.call"
          onClick={() =>
            addAtPointer(editor, `Call ${name}`, {
              type: 'callFunction',
              values: { function: name },
            })
          }
        >
          Call
        </Button>
        <span class="grow" />
        <IconButton
          icon="references"
          label={String(nodes.length)}
          tooltip="Show its nodes and its calls in this script"
          onClick={() => showNodes(editor, name)}
        />
        <IconButton
          icon="trash"
          tooltip={removal}
          name="function.delete"
          onClick={() => editor.apply(removal, ({ doc }) => removeFunction(doc as Script, name))}
        />
      </div>
    </div>
  );
}

/** Makes a function under a free name, and shows it to be named. */
function create(editor: NodeEditor, label: string, make: (name: string) => Script): void {
  const name = unusedName(scriptOf(editor).doc.functions, 'function');
  if (!editor.apply(label, () => make(name))) return;
  opened.value = { name, isNew: true };
  editor.panel.value = TITLE;
  setOpen(editor.layout.right, true);
  showNodes(editor, name);
}

function Functions(): VNode {
  const { editor } = useEditing();
  const functions = (editor.store.shown.value as Script).functions.sorted();
  const add = (): void =>
    create(editor, 'Add Function', (name) =>
      addFunction(scriptOf(editor), name, placeBelowAll(scriptOf(editor).doc)),
    );
  return (
    <div class="scroll">
      {functions.length === 0 && (
        <Empty>
          A function has inputs and outputs, and any script can call it. Add one, or select nodes
          and choose Collapse to Function.
        </Empty>
      )}
      {functions.map(([name, signature]) => {
        const isOpen = opened.value?.name === name;
        return (
          <div key={name}>
            <div
              class="list-row"
              role="option"
              aria-label={name}
              aria-selected={isOpen}
              title={signature.description}
              {...pressable(() => (opened.value = isOpen ? undefined : { name }))}
            >
              <span class="codicon codicon-symbol-method" />
              <span class="grow">{name}</span>
              {signature.pure && <span class="search-category">pure</span>}
            </div>
            {isOpen && <Details name={name} signature={signature} />}
          </div>
        );
      })}
      <div class="padded">
        <Button tooltip="Add a function to this script" name="function.add" onClick={add}>
          Add Function
        </Button>
      </div>
    </div>
  );
}

export const functions: Feature = (editor) => {
  if (editor.kind !== 'script')
    return { actions: { 'nodes.collapse': () => log('warning', 'Only a script has functions.') } };
  const nodes = editor.selectedNodes;
  return {
    panels: [{ title: TITLE, View: Functions }],
    menu: () => (nodes.value.length > 0 ? [actionItem('nodes.collapse')] : []),
    actions: {
      'nodes.collapse': () =>
        create(editor, 'Collapse to Function', (name) =>
          collapseToFunction(scriptOf(editor), nodes.value, name, newId()),
        ),
    },
  };
};
