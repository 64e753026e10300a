import assert from 'node:assert/strict';
import fc from 'fast-check';
import { InputError } from '../../../../src/core/base/errors';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { copyItems, pasteFragment } from '../../../../src/core/edit/nodes/clipboard';
import { collapseToFunction } from '../../../../src/core/edit/nodes/collapse';
import { withFunction } from '../../../../src/core/edit/nodes/functions';
import { placedItems } from '../../../../src/core/edit/nodes/items';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { graphProblems } from '../../../../src/core/model/nodes/graphProblems';
import { scriptFormat } from '../../../../src/core/model/nodes/nodeDoc';
import { scriptNodes } from '../../../../src/core/model/scripts/registry';
import { play, scriptOf } from '../../../support/game';

const graphOf = (doc) => ({ doc, library: scriptNodes(builtInRegistry), catalog: emptyCatalog });
const script = scriptOf(
  {
    go: 'beginPlay',
    hello: 'print',
    loop: ['forLoop', { lastIndex: 3 }],
    twice: ['multiply', { b: 2 }],
    big: ['greater', { b: 3 }],
    branch: 'branch',
    yes: 'print',
    once: 'doOnce',
    no: ['print', { text: 'no' }],
    set: ['setVariable', { variable: 'last' }],
    wait: 'delay',
    bye: 'print',
  },
  [
    'go > hello',
    'hello > loop',
    'loop.loopBody > branch',
    'loop.index > twice.a',
    'twice.result > big.a',
    'big.result > branch.condition',
    'branch.true > yes',
    'twice.result > yes.text',
    'branch.false > once',
    'once.completed > no',
    'loop.completed > set',
    'loop.index > set.value',
    'set > wait',
    'wait.completed > bye',
    'set.value > bye.text',
  ],
  { last: { type: 'number' } },
);
const collapsed = (...nodes) => collapseToFunction(graphOf(script), nodes, 'made', 'call');
async function printedBy(main) {
  const { run, problems, game } = await play({ settings: { scripts: ['main'] } }, { main });
  const lines = [...run(0.3), ...problems];
  game.dispose();
  return lines;
}

describe('Collapse to Function', () => {
  it('keeps what a script does, for any selection that it accepts', async () => {
    const expected = ['Hello', 'no', '4', '6', '3'];
    assert.deepEqual(await printedBy(script), expected);
    let accepted = 0;
    const selections = fc.subarray(
      script.nodes.sorted().map(([id]) => id),
      { maxLength: 5 },
    );
    for (const nodes of fc.sample(selections, { seed: 1, numRuns: 300 })) {
      let doc;
      try {
        doc = collapsed(...nodes);
      } catch (error) {
        if (error instanceof InputError) continue;
        throw error;
      }
      accepted++;
      assert.deepEqual(graphProblems(graphOf(doc)), [], nodes.join());
      assert.deepEqual(await printedBy(doc), expected, nodes.join());
    }
    assert.ok(accepted > 30, `only ${accepted} were accepted`);
  });

  it('makes a pure function of formulas, with a pin for each value that crosses', () => {
    assert.deepEqual(collapsed('twice', 'big').functions.get('made'), {
      pure: true,
      inputs: { index: { type: 'number' } },
      outputs: { result: { type: 'number' }, result1: { type: 'boolean' } },
    });
  });

  it('says why it refuses', () => {
    assert.throws(() => collapsed('go', 'hello'), /Leave Begin Play out/);
    assert.throws(() => collapsed('wait'), /a function cannot wait/);
    assert.throws(() => collapsed('hello', 'bye'), /one way in/);
    assert.throws(() => collapsed('branch'), /one way out/);
    assert.throws(() => collapsed('once'), /What follows Do Once does not always run/);
  });

  it('gives a function that can be pasted elsewhere, and that loses wires with a pin', () => {
    const graph = graphOf(collapsed('twice', 'big'));
    const fragment = copyItems(graph, 'script', placedItems(graph.doc));
    const { doc } = pasteFragment(graphOf(scriptFormat.empty), fragment, [0, 0]);
    assert.deepEqual(doc.functions.get('made'), graph.doc.functions.get('made'));
    const bare = withFunction(graph, 'made', { inputs: {} });
    assert.equal(bare.wires.size, graph.doc.wires.size - 2);
    assert.deepEqual(graphProblems(graphOf(bare)), []);
  });
});
