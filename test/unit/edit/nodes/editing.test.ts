import assert from 'node:assert/strict';
import { copyItems, pasteFragment, readFragment } from '../../../../src/core/edit/nodes/clipboard';
import { graphProblems } from '../../../../src/core/model/nodes/graphProblems';
import { placedItems, positionOf } from '../../../../src/core/edit/nodes/items';
import { generatorFormat, scriptFormat } from '../../../../src/core/model/nodes/nodeDoc';
import { faceOf } from '../../../../src/core/model/nodes/nodeFace';
import {
  changePinCount,
  moveItems,
  removeItems,
  setValue,
  withComment,
} from '../../../../src/core/edit/nodes/operations';
import { addOffer, offersFor, searchOffers } from '../../../../src/core/edit/nodes/search';
import { removeVariable, withVariable } from '../../../../src/core/edit/nodes/variables';
import { connect } from '../../../../src/core/model/nodes/wires';
import { diffDocs } from '../../../../src/core/records/change';
import { readRecordText } from '../../../../src/core/records/validate';
import { scriptGraph, wiringOf } from '../../../support/nodeGraphs';

const plain = scriptGraph(
  {
    start: 'beginPlay',
    constructor: ['switch', { count: 3, value2: 'open' }],
    9: ['setVariable', { variable: 'opened' }],
    10: ['getVariable', { variable: 'opened' }],
    odd: ['teleport', { where: ['home'] }],
  },
  ...['start.then constructor.in', 'constructor.case2 9.in', '10.value 9.value', '9.then odd.go'],
);
const graph = {
  ...plain,
  doc: withComment(withVariable(plain.doc, 'opened', { type: 'boolean', default: true }), 'start', {
    text: 'Gate',
  }),
};

describe('editing a graph', () => {
  it('does not write a value that is the default', () => {
    const closed = { ...graph, doc: setValue(graph, 'constructor', 'selection', 'x') };
    assert.equal(closed.doc.nodes.get('constructor').values.selection, 'x');
    assert.deepEqual(
      diffDocs('', graph.doc, setValue(closed, 'constructor', 'selection', '')).edits,
      [],
    );
  });

  it('removes a pin with its wire and its value, and never the last', () => {
    const doc = changePinCount(graph, 'constructor', -1);
    assert.equal(doc.nodes.get('constructor').values, undefined);
    assert.equal(doc.wires.has('w1'), false);
    assert.equal(doc.wires.size, 3);
    const least = { ...graph, doc: changePinCount(graph, 'constructor', -9) };
    assert.deepEqual(faceOf(least, 'constructor').pinCount, { canAdd: true, canRemove: false });
  });

  it('deletes a node with its wires, and not the comment of the same id', () => {
    const doc = removeItems(graph.doc, ['nodes/start', 'nodes/9']);
    assert.deepEqual([doc.nodes.size, doc.wires.size, doc.comments.size], [3, 0, 1]);
  });

  it('shows an unknown node as a stand-in with the pins of its wires, and keeps its text', () => {
    const { title, category, inputs } = faceOf(graph, 'odd');
    assert.deepEqual(
      [title, category, inputs[0].name, inputs[0].type],
      ['teleport', undefined, 'go', 'exec'],
    );
    const text =
      '{"format": 1, "nodes": {"odd": {"type": "teleport", "range": 1.50, "values": {"far": 1e3}}}}';
    const records = readRecordText(scriptFormat, text);
    records.apply(
      diffDocs('Move', records.doc, moveItems(records.doc, [['nodes/odd', [8.2, 16]]])),
    );
    assert.match(records.text, /"position": \[8, 16\], "values": {"far": 1e3}, "range": 1.50/);
  });
});

describe('the clipboard of a graph', () => {
  const copied = (items) => JSON.stringify(copyItems(graph, 'script', items));

  it('pastes into another script with new ids, inner wires and the variables in use', () => {
    const empty = scriptGraph({});
    const fragment = readFragment(scriptFormat, copied(['nodes/9', 'nodes/10', 'nodes/odd']));
    const { doc, items } = pasteFragment(empty, fragment, [400, 40]);
    assert.deepEqual(
      items.map((item) => positionOf(doc, item)),
      [
        [400, 40],
        [400, 140],
        [400, 440],
      ],
    );
    assert.equal(doc.nodes.has('9'), false);
    assert.equal(doc.wires.size, 2);
    assert.deepEqual(doc.variables.sorted(), graph.doc.variables.sorted());
    assert.deepEqual(
      graphProblems({ ...empty, doc }).map(({ code }) => code),
      ['unknown-node'],
    );
  });

  it('leaves the original alone, and gives wires the ids that drawing them would', () => {
    const fragment = readFragment(scriptFormat, copied(placedItems(graph.doc)));
    const { doc } = pasteFragment(graph, fragment, [0, 900]);
    const { edits } = diffDocs('', graph.doc, doc);
    assert.deepEqual([edits.length, edits.some(({ before }) => before)], [10, false]);
    const { id, after } = edits.find(({ after }) => after.output === 'case2');
    const without = { ...graph, doc: { ...doc, wires: doc.wires.set(id, undefined) } };
    assert.deepEqual(connect(without, after).wires.get(id), after);
  });

  it('refuses what is not a part of this kind of graph', () => {
    assert.throws(
      () => readFragment(generatorFormat, copied(['nodes/9'])),
      /script cannot be pasted into a generator/,
    );
    for (const text of ['', 'hello', '[1]', '{"format": 1}'])
      assert.throws(() => readFragment(scriptFormat, text), /holds no nodes/);
    for (const nodes of [[], { a: {} }, { a: null }, { a: { type: 'add', position: ['1', 2] } }])
      assert.throws(
        () => readFragment(scriptFormat, JSON.stringify({ hillfort: 'script', nodes })),
        /damaged/,
      );
  });
});

describe("a script's variables", () => {
  it('drops a default that does not suit a new type', () => {
    assert.deepEqual(
      withVariable(graph.doc, 'opened', { type: 'number' }).variables.get('opened'),
      { type: 'number' },
    );
  });

  it('deletes one with the nodes that use it', () => {
    const doc = removeVariable(graph, 'opened');
    assert.deepEqual([doc.variables.size, wiringOf(doc)], [0, ['start.then constructor.in']]);
  });
});

describe('the search for nodes', () => {
  const titles = (offers) => offers.map(({ title }) => title);

  it("lists variables and a team's own components, and ranks titles first", () => {
    const config = { components: { Lock: { functions: ['pick'] } } };
    const offers = offersFor({ ...graph, catalog: { ...graph.catalog, config } });
    assert.deepEqual(titles(searchOffers(offers, 'get open'))[0], 'Get opened');
    assert.deepEqual(titles(searchOffers(offers, 'lock pick')), ['Call Lock: Pick']);
    assert.equal(searchOffers(offers, 'DELAY')[0].title, 'Delay');
    assert.equal(searchOffers(offers, 'doonce')[0].title, 'Do Once');
  });

  it('offers only what fits a pin, and wires each to the pin of its very type', () => {
    const contact = scriptGraph({ enter: 'onTriggerEnter' });
    const from = { node: 'enter', side: 'outputs', name: 'other' };
    const offers = offersFor(contact, from);
    assert.ok(!titles(offers).includes('Do Once'));
    for (const offer of offers)
      assert.equal(addOffer(contact, 'new', offer, [0, 0], from).wires.size, 1);
    const [call] = searchOffers(offers, 'Call Event');
    assert.deepEqual(wiringOf(addOffer(contact, 'new', call, [0, 0], from)), [
      'enter.other new.target',
    ]);
  });
});
