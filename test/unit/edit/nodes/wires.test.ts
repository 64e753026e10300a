import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findCycle } from '../../../../src/core/model/nodes/cycles';
import { pinsOf, wireBetween } from '../../../../src/core/model/nodes/graph';
import { graphProblems } from '../../../../src/core/model/nodes/graphProblems';
import { dissolveItems, insertReroute } from '../../../../src/core/edit/nodes/operations';
import { connect, wireProblem } from '../../../../src/core/model/nodes/wires';
import { applyChange, diffDocs } from '../../../../src/core/records/change';
import { generatorWith, scriptGraph, wireOf, wiringOf } from '../../../support/nodeGraphs';

const NODES = {
  start: 'beginPlay',
  enter: 'onTriggerEnter',
  tick: 'tick',
  once: 'doOnce',
  branch: 'branch',
  wait: 'delay',
  sum: 'add',
  more: 'add',
  knot: 'reroute',
  bend: 'reroute',
};
const wired = (graph, ...wires) =>
  wires.reduce((graph, wire) => ({ ...graph, doc: connect(graph, wireOf(wire)) }), graph);
const problemOf = ({ doc, library, catalog }, wire) =>
  wireProblem(doc, library, catalog, wireOf(wire));
const cycleOf = ({ doc, library, catalog }) => findCycle(doc, library, catalog);

describe('wires', () => {
  const script = scriptGraph(NODES);

  it('says why a wire is wrong', () => {
    assert.match(problemOf(script, 'start.then branch.condition'), /only to another flow pin/);
    assert.equal(problemOf(script, 'enter.other sum.a'), 'This pin takes a number, not an entity.');
    assert.equal(problemOf(script, 'start.later once.in'), 'Begin Play has no output "later".');
    assert.match(problemOf(generatorWith({ w: 'warp', a: 'add' }), 'w.domain a.a'), /not a domain/);
    assert.throws(() => wired(script, 'enter.other sum.a'), { name: 'InputError' });
  });

  it('lets a flow output and a data input hold one wire, and their other ends many', () => {
    const { doc } = wired(
      script,
      ...['start.then branch.in', 'start.then once.in', 'enter.then once.in'],
      ...['more.result sum.a', 'tick.deltaSeconds sum.a', 'tick.deltaSeconds sum.b'],
    );
    assert.deepEqual(wiringOf(doc), [
      'enter.then once.in',
      'start.then once.in',
      'tick.deltaSeconds sum.a',
      'tick.deltaSeconds sum.b',
    ]);
  });

  it('changes the same record when two branches wire one pin differently', () => {
    const idsAfter = (wire) =>
      diffDocs('', script.doc, wired(script, wire).doc).edits.map(({ id }) => id);
    assert.deepEqual(idsAfter('start.then once.in'), idsAfter('start.then branch.in'));
    assert.deepEqual(idsAfter('more.result sum.a'), idsAfter('tick.deltaSeconds sum.a'));
    assert.notDeepEqual(idsAfter('start.then once.in'), idsAfter('enter.then once.in'));
  });

  it('keeps a wire that was retyped to lead elsewhere under its old id', () => {
    const { doc } = wired(script, 'start.then once.in');
    const [[id]] = doc.wires;
    const retyped = {
      ...script,
      doc: { ...doc, wires: doc.wires.set(id, wireOf('tick.then once.in')) },
    };
    assert.equal(wired(retyped, 'start.then branch.in').doc.wires.size, 2);
  });

  it('refuses a cycle of data, also through reroutes, and allows one of flow', () => {
    const chain = wired(script, 'sum.result knot.in', 'knot.out more.a');
    assert.match(problemOf(chain, 'more.result sum.a'), /cycle/);
    assert.match(problemOf(script, 'sum.result sum.a'), /cycle/);
    const loop = wired(
      script,
      'once.completed branch.in',
      'branch.true bend.in',
      'bend.out once.reset',
    );
    assert.equal(cycleOf(loop), undefined);
  });

  it('finds a cycle at the end of a chain of 20,000 nodes', () => {
    const ids = Array.from({ length: 20_000 }, (_, index) => `n${index}`);
    const nodes = Object.fromEntries(ids.map((id) => [id, 'add']));
    const chain = ids.slice(1).map((id, index) => `${id}.value ${ids[index]}.a`);
    const cycle = cycleOf(generatorWith(nodes, ...chain, 'n19998.value n19999.a'));
    assert.deepEqual(cycle.toSorted(), ['n19998', 'n19999']);
  });

  it('checks types through reroutes, from either end', () => {
    const fed = wired(script, 'enter.other knot.in', 'knot.out bend.in');
    assert.match(problemOf(fed, 'bend.out sum.a'), /not an entity/);
    const feeding = wired(script, 'bend.out sum.a', 'knot.out bend.in');
    assert.match(problemOf(feeding, 'enter.other knot.in'), /not an entity/);
    assert.match(problemOf(feeding, 'knot.out once.in'), /flow pin/);
  });

  it('gives the old wire back when a reroute is added and deleted', () => {
    for (const wire of ['start.then once.in', 'more.result sum.a']) {
      const graph = wired(script, wire);
      const [[id]] = graph.doc.wires;
      const doc = insertReroute(graph, id, 'new', [0, 0]);
      assert.equal(doc.wires.size, 2);
      assert.deepEqual(
        diffDocs('', graph.doc, dissolveItems({ ...graph, doc }, ['nodes/new'])).edits,
        [],
      );
    }
  });

  it('never leaves a problem, whichever wires are tried in whichever order', () => {
    const pins = (side) =>
      fc.constantFrom(
        ...Object.keys(NODES).flatMap((node) =>
          pinsOf(script, node)[side].map(({ name }) => ({ node, side, name })),
        ),
      );
    const attempts = fc.array(fc.tuple(pins('outputs'), pins('inputs')), {
      minLength: 20,
      maxLength: 60,
    });
    fc.assert(
      fc.property(attempts, (pairs) => {
        let graph = script;
        for (const wire of pairs.map(([a, b]) => wireBetween(a, b))) {
          if (wireProblem(graph.doc, graph.library, graph.catalog, wire)) continue;
          graph = { ...graph, doc: connect(graph, wire) };
          assert.deepEqual(graphProblems(graph), []);
        }
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  it('reports what typing or a merge has broken, with fixes that work', () => {
    const graph = scriptGraph(
      { ...NODES, odd: 'doOnse' },
      ...['start.then once.in', 'start.then branch.in', 'enter.other sum.a', 'gone.then once.in'],
      ...['tick.then once.nothing', 'enter.then odd.in'],
    );
    const problems = graphProblems(graph);
    assert.deepEqual(
      problems.map(({ at }) => at.id),
      ['odd', 'w1', 'w2', 'w3', 'w4'],
    );
    assert.match(problems[0].message, /Did you mean "doOnce"/);
    const doc = problems.flatMap(({ fix }) => fix ?? []).reduce(applyChange, graph.doc);
    assert.deepEqual(wiringOf(doc), ['enter.then odd.in', 'start.then once.in']);
  });
});
