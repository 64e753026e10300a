import { raise } from '../../src/core/edit/brushes/raise';
import { strokeWith } from '../../src/core/edit/brushes/stroke';
import { scatter } from '../../src/core/edit/filters/scatter';
import { storeEdits } from '../../src/core/edit/prefabs/storeEdits';
import { stressLevel } from '../../src/core/edit/templates/stress';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { withGroup } from '../../src/core/model/level/doodadGroups';
import type { Level } from '../../src/core/model/level/level';
import type { ScatterRule } from '../../src/core/model/scatter/sections';
import { withDefaults } from '../../src/core/records/schema';
import { Table } from '../../src/core/records/table';
import { countDoodads } from '../../src/core/scene/doodads/doodads';
import { DoodadBatch } from '../../src/core/scene/doodads/sceneCell';
import { changedIds, resolveScene } from '../../src/core/scene/level/scene';
import { race, type Row } from '../measure';
import { referenceLevel, textOf } from '../reference';

const [SIDE, AMOUNT] = [1024, 100_000];
const WOODS = { group: 'forest', density: Number((AMOUNT / SIDE ** 2).toFixed(4)), spacing: 2 };
/** Half a frame at 60 Hz. */
const DAB_BUDGET = 8;
/** A stroke's dabs are timed together, since one is too short to time. */
const DABS = 10;

const THREE_RULES: Record<string, ScatterRule> = {
  woods: { group: 'forest', density: 0.03, spacing: 3, maxSlope: 30, water: 'out' },
  bushes: {
    group: 'shrubs',
    order: 1,
    density: 0.05,
    spacing: 1.5,
    clumping: 0.7,
    maxSlope: 40,
    waterDistance: 2,
  },
  rocks: {
    group: 'stones',
    order: 2,
    density: 0.02,
    spacing: 1,
    minSlope: 15,
    protect: ['fields'],
  },
};

function ruled(land: Level, rules: Record<string, ScatterRule>): Level {
  const groups = {
    forest: { pine: 6, birch: 3, oak: 1 },
    shrubs: { bush: 1 },
    stones: { rock: 1 },
  };
  return Object.entries(groups).reduce<Level>(
    (level, [id, members]) => withGroup(level, id, { members }),
    {
      ...land,
      doodads: Table.of(),
      entities: Table.of(),
      scatterRules: Table.of(Object.entries(rules)),
    },
  );
}

const withAndWithoutWoods = (): Level[] => [
  ruled(referenceLevel(), { woods: WOODS }),
  ruled(referenceLevel(), {}),
];

function expectAbout(level: Level): void {
  const amount = [...countDoodads(level).values()].reduce((a, b) => a + b);
  if (Math.abs(amount / AMOUNT - 1) > 0.02) throw new Error(`${amount} is not about ${AMOUNT}.`);
}

function derivingRow(): Promise<[number, number]> {
  const [wooded, bare] = withAndWithoutWoods();
  const params = withDefaults(scatter.params, WOODS);
  const context = {
    constraint: {},
    catalog: emptyCatalog,
    files: { read: async () => undefined, list: async () => [] },
    progress() {},
  };
  return race(
    () => expectAbout(resolveScene(wooded, emptyCatalog).level),
    async () => expectAbout(await scatter.run(bare, params, context)),
  );
}

/** Dabs of the Raise brush, each with all that the editor does before it draws: the scene, and the doodads' matrices. */
function dabbing(land: Level): () => void {
  const scene = resolveScene(ruled(land, THREE_RULES), emptyCatalog);
  const options = {
    brush: { radius: 16, power: 0.4, hardness: 0.2 },
    params: { maximum: 100 },
    constraint: {},
  };
  return () => {
    let shown = scene;
    const preview = (draft?: Level): void => {
      if (!draft) return;
      const next = resolveScene(storeEdits(scene, draft), emptyCatalog, shown);
      for (const id of changedIds(shown.doodads, next.doodads)) {
        const { doodads } = next.doodads.get(id) ?? {};
        if (doodads) for (const batch of DoodadBatch.allIn(next.level, doodads)) batch.matrices();
      }
      shown = next;
    };
    const context = { level: scene.level, catalog: emptyCatalog, preview, commit() {} };
    const stroke = strokeWith(raise).begin(context, options, { point: [120, 0, 130], time: 0 });
    // The brush lays a dab for each fifth of its radius.
    for (let dab = 1; dab < DABS; dab++)
      stroke.update({ point: [120 + 3.21 * dab, 0, 130], time: 0 });
    stroke.end();
  };
}

async function dabRow(): Promise<[number, number]> {
  const small = stressLevel({ size: 257, seed: 1 }, 0, 1);
  const [ours, peer] = await race(dabbing(referenceLevel()), dabbing(small), 15);
  return [ours / DABS, peer / DABS];
}

export const rows: Row[] = [
  {
    job: 'A scatter rule of 100,000 doodads in the file',
    beside: 'its budget',
    target: { atMost: 1 },
    unit: 'bytes',
    async measure() {
      const [wooded, bare] = withAndWithoutWoods().map(textOf);
      return [wooded.length - bare.length, 300];
    },
  },
  {
    job: 'Derive a scatter rule of 100,000',
    beside: 'the `scatter` filter',
    target: { atMost: 1 },
    measure: derivingRow,
  },
  {
    job: 'A radius-16 dab under three scatter rules',
    beside: 'the same on 257² terrain',
    target: { atMost: 1.5 },
    measure: dabRow,
  },
  {
    job: 'That dab under scatter rules, on the main thread',
    beside: 'its budget',
    target: { atMost: 1 },
    measure: async () => [(await dabRow())[0], DAB_BUDGET],
  },
];
