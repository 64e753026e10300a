import type { ProjectConfig } from '../../model/config/config';
import type { Script } from '../../model/nodes/nodeDoc';
import { getField, setField } from '../../model/scripts/nodes/structs';
import { textSetting } from '../../model/scripts/scriptNode';
import { own } from '../../records/json';
import type { Scope } from '../context/parts';
import type { Member } from './members';

/** The spaces of the first step of `Loot.drops`, and of those after it. */
const spacesOf = (config: ProjectConfig, root: string): [string, string] =>
  own(config.structs, root) || !own(config.components, root)
    ? ['struct', 'structField']
    : ['componentType', 'componentVariable'];

/** The structs and fields that Get Field and Set Field name. */
export function* structMembers({ doc, catalog }: Scope): Generator<Member> {
  for (const [id, node] of (doc as Script).nodes.sorted()) {
    const [struct, field] = [textSetting(node, 'struct'), textSetting(node, 'field')];
    if (!struct || (node.type !== getField.type && node.type !== setField.type)) continue;
    const record = { table: 'nodes', id };
    const [root, ...steps] = struct.split('.');
    const [rootSpace, space] = spacesOf(catalog.config, root);
    const path = ['values', 'struct'];
    yield { space: rootSpace, name: root, record, path, slice: [0, root.length] };
    let owner = root;
    for (const name of steps) {
      const start = owner.length + 1;
      yield { space, owner, name, record, path, slice: [start, start + name.length] };
      owner += `.${name}`;
    }
    if (field) yield { space, owner, name: field, record, path: ['values', 'field'] };
  }
}
