import { endOf, SIDES, wiresOf } from '../../model/nodes/graph';
import type { Script } from '../../model/nodes/nodeDoc';
import { RESERVED_PINS } from '../../model/config/scriptFunction';
import { NAMED_FILES, pathOfName } from '../../model/references/namedFiles';
import { callFunction, FUNCTION_PINS, functionNameOf } from '../../model/scripts/nodes/functions';
import { textSetting } from '../../model/scripts/scriptNode';
import { own } from '../../records/json';
import type { FileScope, Member } from './members';

/** The owner of a function's inputs or outputs, in the space `functionPin`. */
export const pinOwner = (file: string, name: string, list: string): string =>
  `${file}.${name}.${list}`;

/** The functions that a script calls, and their pins wherever a wire or a value names one. */
export function* functionMembers({ doc, catalog, file }: FileScope): Generator<Member> {
  for (const [id, node] of (doc as Script).nodes.sorted()) {
    const [lists, name, script] = [
      own(FUNCTION_PINS, node.type),
      functionNameOf(node),
      textSetting(node, 'script'),
    ];
    const home = script ? pathOfName(catalog.config, NAMED_FILES.script, script) : file;
    if (!lists || !name || !home) continue;
    const record = { table: 'nodes', id };
    if (node.type === callFunction.type)
      yield { space: 'functions', owner: home, name, record, path: ['values', 'function'] };
    for (const side of SIDES) {
      const list = lists[side];
      if (!list) continue;
      const pins = [
        ...wiresOf(doc as Script, id, side).map(([wireId, wire]) => ({
          name: endOf(wire, side).name,
          record: { table: 'wires', id: wireId },
          path: [side === 'inputs' ? 'input' : 'output'],
        })),
        ...Object.keys((side === 'inputs' && node.values) || {}).map((key) => ({
          name: key,
          record,
          path: ['values', key],
          onKey: true,
        })),
      ];
      for (const pin of pins)
        if (!RESERVED_PINS.includes(pin.name))
          yield { space: 'functionPin', owner: pinOwner(home, name, list), ...pin };
    }
  }
}
