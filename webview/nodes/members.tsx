import { Type, type TProperties } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { messageOf, newId } from '../../src/core/base';
import { addNode, itemOf } from '../../src/core/edit/nodes';
import { variableSchema } from '../../src/core/model/config';
import {
  ScriptVariable,
  type Graph,
  type NodeRecord,
  type Script,
} from '../../src/core/model/nodes';
import type { ScriptMember } from '../../src/core/protocol';
import { own } from '../../src/core/records';
import type { Phase } from '../controls/editable';
import { Form } from '../controls/Form';
import { host } from '../shell/host';
import { log } from '../shell/log';
import { catalog } from '../shell/view';
import { freePlaceNear } from './canvas/geometry';
import type { NodeEditor } from './editor';

export const scriptOf = (editor: NodeEditor): Graph<Script> => editor.graph.value as Graph<Script>;

/** The host does it, since other files may name it too. False if it was refused. */
export async function renameMember(member: ScriptMember, typed: string): Promise<boolean> {
  try {
    await host.call('renameInScript', member, typed.trim());
    return true;
  } catch (error) {
    log('error', messageOf(error));
    return false;
  }
}

export function addAtPointer(editor: NodeEditor, title: string, node: NodeRecord): void {
  const [id, at] = [newId(), freePlaceNear(editor.doc, editor.camera.value!.pointer())];
  editor.apply(`Add ${title}`, ({ doc }) => addNode(doc, id, node, at), [itemOf('nodes', id)]);
}

interface VariableFormProps {
  readonly variable: ScriptVariable;
  /** What to show after its type. */
  readonly more: TProperties;
  onEdit(key: string, fields: Partial<ScriptVariable>, phase: Phase): void;
}

/** A variable's type, and what goes with that type. */
export function VariableForm({ variable, more, onEdit }: VariableFormProps): VNode {
  const { type, choices } = ScriptVariable.properties;
  const items = {
    ...type,
    title: 'Items',
    description: 'What each item is.',
    enum: type.enum.filter((each: string) => each !== 'choice'),
  };
  const schema = Type.Object({
    type,
    ...(variable.type === 'choice' && { choices }),
    ...(variable.type === 'list' && { of: items }),
    ...more,
  });
  const shown = { ...variable, of: variable.of?.type ?? 'any' };
  return (
    <Form
      schema={schema}
      values={[shown]}
      onEdit={(key, update, phase) => {
        const value = update(own<unknown>(shown, key));
        onEdit(key, { [key]: key === 'of' ? { type: value } : value }, phase);
      }}
    />
  );
}

/** The field for a variable's default. What an id points at is in a level, so only that can set one. */
export function defaultField(variable: ScriptVariable): TProperties {
  const value = variableSchema({ ...variable, default: undefined }, catalog.value.config);
  if (['entities', 'graphNodes'].includes((value.items ?? value).refersTo)) return {};
  return {
    default: {
      ...value,
      description: 'The value that it starts with.',
      ...(!value.type && { widget: 'anything' }),
    },
  };
}
