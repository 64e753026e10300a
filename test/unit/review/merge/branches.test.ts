import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelFormat } from '../../../../src/core/model/level/level';
import { seededRandom } from '../../../../src/core/base/random';
import { readRecordText } from '../../../../src/core/records/validate';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { assertSameDoc } from '../../../support/headlessEditor';
import { Repository } from '../../../support/review/git';
import {
  camp,
  doodad,
  fell,
  inTurn,
  link,
  paint,
  plant,
  raise,
  remove,
  setEntity,
  setRecord,
  square,
  textOf,
} from '../../../support/review/levels';

const PAIRS = 200;
const FILE = 'camp.level.json';
const range = (length) => [...Array(length).keys()];

const BASE = inTurn(
  ...range(8).flatMap((i) => [
    setEntity(`e${i}`, { position: [i, 0, i] }),
    setEntity(`junk${i}`, { name: `Junk ${i}` }),
    setRecord('graphNodes', `n${i}`, { kind: 'patrol', position: [i, 0, 50], next: [`spare${i}`] }),
    setRecord('graphNodes', `spare${i}`, { kind: 'patrol', position: [i, 0, 55] }),
    plant(doodad(i, 1, { kind: 'rock' })),
  ]),
)(camp());

/** Edits that cannot clash with the other side's, though they share its chunks, cells and records. */
function independentEdits(random, side) {
  const below = (limit) => Math.floor(random() * limit);
  const mine = () => 2 * below(4) + side;
  const stripe = () => ({
    column: 8 * below(6) + 4 * side,
    row: below(30),
    width: 4,
    depth: 1 + below(20),
  });
  const makers = [
    () => raise(stripe(), 1 + below(5)),
    () => paint(stripe(), 1 + below(255)),
    () =>
      plant(
        ...range(1 + below(20)).map(() =>
          doodad(below(640) / 10, below(640) / 10, { yaw: 2 * below(180) + side }),
        ),
      ),
    () => fell(mine(), 'rock'),
    () =>
      setEntity(`e${below(8)}`, { [side ? 'position' : 'rotation']: [below(60), 1, below(60)] }),
    () => setEntity(`new${side}${below(99)}`, { name: 'New', parent: `e${below(8)}` }),
    () => remove(`entities/junk${below(8)}`),
    () => remove(`graphNodes/spare${mine()}`),
    () => link(`n${below(3)}`, `n${3 + below(5)}`),
  ];
  return inTurn(...range(4 + below(10)).map(() => makers[below(makers.length)]()));
}

/** Two edits that clash, and the record that the conflict must name. */
const PLANTED = [
  [
    setEntity('gate', { position: [1, 0, 0] }),
    setEntity('gate', { position: [2, 0, 0] }),
    /^entities\/gate$/,
  ],
  [setEntity('well', { name: 'Pit' }), remove('entities/well'), /^entities\/well$/],
  [link('p3', 'p4'), remove('graphNodes/p4'), /^graphNodes\/p4$/],
  [
    setEntity('gate', { parent: 'well' }),
    setEntity('well', { parent: 'gate' }),
    /^entities\/(gate|well)$/,
  ],
  [raise(square(54, 54, 4), 2), raise(square(56, 56, 4), -1), /^heights\/1_1$/],
  [
    (level) => withTerrain(level, { width: 97, depth: 97 }),
    raise(square(54, 54, 4), 2),
    /^root\/terrain$/,
  ],
];

const withSortedLinks = (level) => ({
  ...level,
  graphNodes: level.graphNodes.with(
    [...level.graphNodes].map(([id, node]) => [id, { ...node, next: node.next?.toSorted() }]),
  ),
});

function pairFor(seed) {
  const random = seededRandom(seed);
  const edits = [0, 1].map((side) => independentEdits(random, side));
  const planted = seed % 3 === 0 ? PLANTED[(seed / 3) % PLANTED.length] : undefined;
  const texts = edits.map((edit, side) =>
    textOf(inTurn(edit, ...(planted ? [planted[side]] : []))(BASE)),
  );
  return { seed, texts, expected: inTurn(...edits)(BASE), conflict: planted?.[2] };
}

async function checkPairs(pairs) {
  const repository = new Repository({ [FILE]: textOf(BASE) });
  repository.setUp();
  repository.commit({});
  const branches = pairs.flatMap(({ seed, texts }) =>
    texts.map((text, side) => [`${seed}-${side}`, text]),
  );
  repository.importBranches(FILE, Object.fromEntries(branches));

  async function merge(seed, ours) {
    assert.equal(await repository.start('reset', '--hard', `${seed}-${ours}`), 0);
    const status = await repository.start('merge', '--no-commit', `${seed}-${1 - ours}`);
    const text = readFileSync(join(repository.folder, FILE), 'utf8');
    return { status, text, level: readRecordText(levelFormat, text).assertSound().doc };
  }

  for (const { seed, expected, conflict } of pairs) {
    const { status, text, level } = await merge(seed, conflict ? Math.floor(seed / 18) % 2 : 0);
    const conflicts = [...level.conflicts].map(([, { table, id }]) => `${table}/${id}`);
    assert.deepEqual(
      [status, conflicts.length],
      conflict ? [1, 1] : [0, 0],
      `seed ${seed}: ${conflicts}`,
    );
    if (conflict) {
      assert.match(conflicts[0], conflict, `seed ${seed}`);
      for (const id of range(8))
        assert.deepEqual(level.entities.get(`e${id}`), expected.entities.get(`e${id}`));
    } else {
      assertSameDoc(withSortedLinks(level), withSortedLinks(expected));
      assert.equal((await merge(seed, 1)).text, text, `seed ${seed}`);
    }
  }
}

describe('real git merge', () => {
  it(`loses nothing and reports every planted conflict in ${PAIRS} pairs of branches`, async function () {
    this.timeout(600_000);
    const pairs = range(PAIRS).map(pairFor);
    await Promise.all(
      [0, 1].map((half) => checkPairs(pairs.filter(({ seed }) => seed % 2 === half))),
    );
  });
});
