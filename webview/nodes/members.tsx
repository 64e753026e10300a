import { messageOf, newId } from '../../src/core/base';
import { addNode, itemOf } from '../../src/core/edit/nodes';
import type { Graph, NodeRecord, Script } from '../../src/core/model/nodes';
import type { ScriptMember } from '../../src/core/protocol';
import type { RecordRef } from '../../src/core/records';
import type { Declaring } from '../declarations/VariableForm';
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

/** For the form of a variable or pin in a record of this script. */
export const declaringIn = (ref: RecordRef): Declaring => ({
  config: catalog.value.config,
  rename: (path, fresh) =>
    host
      .call('renameDeclared', { ...ref, path }, fresh)
      .catch((error) => log('error', messageOf(error))),
});
