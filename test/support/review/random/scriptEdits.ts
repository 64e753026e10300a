import { builtInRegistry } from '../../../../src/core/base/registry';
import {
  addNode,
  changePinCount,
  insertReroute,
  moveItems,
  removeItems,
} from '../../../../src/core/edit/nodes/operations';
import { removeVariable, withVariable } from '../../../../src/core/edit/nodes/variables';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { pinsOf } from '../../../../src/core/model/nodes/graph';
import { connect, wireProblem } from '../../../../src/core/model/nodes/wires';
import { scriptNodes } from '../../../../src/core/model/scripts/registry';
import { scriptGraph, wireOf } from '../../nodeGraphs';
import { setRecord } from '../levels';

const library = scriptNodes(builtInRegistry);
const graphOf = (doc) => ({ doc, library, catalog: emptyCatalog });

const { doc: unwired } = scriptGraph({
  seq: ['sequence', { count: 4 }],
  pick: ['switch', { count: 3 }],
  say: 'print',
  sum1: 'add',
  sum2: 'add',
  read: ['getVariable', { variable: 'gold' }],
  write: ['setVariable', { variable: 'gold' }],
});

export const baseScript = ['seq.then0 pick.in', 'pick.case0 say.in'].reduce(
  (doc, wire) => connect(graphOf(doc), wireOf(wire)),
  setRecord('variables', 'gold', { type: 'number', default: 5 })(unwired),
);

const node = (branch) => branch.pick(branch.ids('nodes'));
const place = (branch) => [8 * branch.below(200), 8 * branch.below(200)];

/** Draws a wire that the editor allows, most often at a last pin. */
function wire(branch) {
  const graph = graphOf(branch.doc);
  for (let tries = 0; tries < 20; tries++) {
    const [from, to] = [node(branch), node(branch)];
    const output = branch.pick(pinsOf(graph, from).outputs.slice(-2))?.name;
    const input = branch.pick(pinsOf(graph, to).inputs)?.name;
    const drawn = { from, output, to, input };
    if (!wireProblem(branch.doc, library, emptyCatalog, drawn)) return connect(graph, drawn);
  }
}

const pins = (step) => (branch) =>
  changePinCount(graphOf(branch.doc), branch.pick(['seq', 'pick']), step);

export const scriptEdits = {
  wire,
  wireAgain: wire,
  wireOnceMore: wire,
  addPin: pins(1),
  removePin: pins(-1),
  removePins: pins(-2),
  reroute: (branch) =>
    branch.doc.wires.size > 0
      ? insertReroute(
          graphOf(branch.doc),
          branch.pick(branch.ids('wires')),
          branch.newId(),
          place(branch),
        )
      : undefined,
  addNode: (branch) =>
    addNode(branch.doc, branch.newId(), { type: branch.pick(['print', 'add']) }, place(branch)),
  moveNode(branch) {
    const id = node(branch);
    branch.unrecognisable.add(`nodes/${id}`);
    return moveItems(branch.doc, [[`nodes/${id}`, place(branch)]]);
  },
  removeNode: (branch) => removeItems(branch.doc, [`nodes/${node(branch)}`]),
  renameNode: (branch) => branch.rename('nodes'),
  changeVariable(branch) {
    if (!branch.doc.variables.has('gold')) return;
    if (branch.below(3) === 0) return removeVariable(graphOf(branch.doc), 'gold');
    if (branch.below(2) === 0) return branch.rename('variables');
    branch.unrecognisable.add('variables/gold');
    return withVariable(branch.doc, 'gold', { type: 'string' });
  },
};
