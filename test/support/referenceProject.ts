import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { checkFiles } from '../../src/cli/checkFiles';
import { openProject } from '../../src/core/io/project/project';
import { levelFormat } from '../../src/core/model/level/level';
import { scriptFormat } from '../../src/core/model/nodes/nodeDoc';
import { readRecordText } from '../../src/core/records/validate';
import { HILLFORT_FILE } from '../../src/core/review/context/fileKinds';
import { planRenameOf } from '../../src/core/review/references/commandLineNames';
import { ReferenceIndex } from '../../src/core/review/references/referenceIndex';
import { applyPlan } from '../../src/node/applyPlan';
import { disk } from '../../src/node/disk';

const canonical = (format, json) =>
  readRecordText(format, JSON.stringify({ format: 1, ...json })).canonical();
const pretty = (json) => `${JSON.stringify(json, undefined, 2)}\n`;
const wire = (from, output, to, input) => ({ from, output, to, input });
const obj = (materials) =>
  `mtllib ${materials}\nv -1 0 0\nv 1 0 0\nv 0 3 0\nusemtl bark\nf 1 2 3\n`;

export const CAMP = 'Levels/camp.level.json';
export const PAY = 'Scripts/pay.script.json';
export const TEST = 'Tests/paid.playtest.json';

/** A project without problems, which has every kind of reference in every kind of file. */
export const REFERENCE_PROJECT = {
  'hillfort.json': pretty({
    components: {
      Loot: {
        variables: { gold: { type: 'integer' }, keeper: { type: 'entity' } },
        functions: ['take'],
      },
      Purse: { variables: { gold: { type: 'integer' } } },
    },
    graphKinds: { rail: { variables: { gauge: { type: 'number' } }, graphWide: ['gauge'] } },
    unreal: { meshes: { SM_Rock: 'Models/rock.obj' } },
  }),
  [CAMP]: canonical(levelFormat, {
    settings: { scripts: ['rules'] },
    entities: {
      start: { position: [5, 0, 5], components: { s: { type: 'playerStart' } } },
      box: { object: 'chest', position: [9, 0, 9], components: { swag: { gold: 9 } } },
      lid: { parent: 'box', components: { look: { type: 'mesh', model: 'Models/rock.obj' } } },
      mule: {
        position: [3, 0, 9],
        components: {
          bag: { type: 'Loot', gold: 2, keeper: 'box' },
          purse: { type: 'Purse', gold: 4 },
          run: { type: 'script', script: 'pay', variables: { fee: 5 } },
        },
      },
      tree: { object: 'spruce', position: [12, 0, 4] },
      vault: { object: 'chest', components: { till: { variables: { fee: 7 } } } },
    },
    graphNodes: {
      n1: { kind: 'rail', position: [1, 0, 1], next: ['n2'], gauge: 1.5 },
      n2: { kind: 'rail', position: [6, 0, 1], gauge: 1.5 },
    },
    doodadGroups: { wood: { members: { pine: 2, stone: 1 } } },
    doodads: {
      '0_0': [
        ['pine', 1, 0, 4],
        ['stone', 2, 0, 6],
        ['pine', 14, 0, 12],
      ],
    },
  }),
  'Levels/dell.level.json': canonical(levelFormat, {
    entities: { box: { object: 'chest' }, start: { components: { s: { type: 'playerStart' } } } },
    doodads: { '0_0': [['pine', 1, 0, 1]] },
  }),
  [PAY]: canonical(scriptFormat, {
    variables: { fee: { type: 'integer', exposed: true }, paid: { type: 'boolean' } },
    nodes: {
      a: { type: 'beginPlay' },
      b: { type: 'setComponentVariable', values: { component: 'Loot', variable: 'gold' } },
      c: { type: 'getVariable', values: { variable: 'fee' } },
      d: { type: 'setVariable', values: { variable: 'paid', value: true } },
      e: { type: 'callComponentFunction', values: { component: 'Loot', function: 'take' } },
      f: { type: 'getComponentVariable', values: { component: 'bag', variable: 'gold' } },
      g: { type: 'getComponentVariable', values: { component: 'purse', variable: 'gold' } },
      h: { type: 'callEvent', values: { event: 'settled' } },
    },
    wires: {
      w1: wire('a', 'then', 'b', 'in'),
      w2: wire('c', 'value', 'b', 'value'),
      w3: wire('b', 'then', 'd', 'in'),
      w4: wire('d', 'then', 'e', 'in'),
      w5: wire('e', 'then', 'h', 'in'),
    },
  }),
  'Scripts/rules.script.json': canonical(scriptFormat, {
    variables: { round: { type: 'integer', default: 1 } },
    nodes: {
      a: { type: 'receiveEvent', values: { event: 'settled' } },
      b: { type: 'spawn', values: { object: 'spruce' } },
      c: { type: 'print', values: { text: 'spruce' } },
    },
    wires: { w1: wire('a', 'then', 'b', 'in') },
  }),
  [TEST]: pretty({
    level: 'camp',
    steps: [
      { expectEvent: 'settled' },
      { expectVariable: 'paid', of: 'mule', equals: true },
      { expectVariable: 'Loot.gold', of: 'mule', equals: 5 },
      { expectVariable: 'swag.gold', of: 'vault', equals: 7 },
      { expectVariable: 'Purse.gold', of: 'mule', equals: 4 },
      { expectVariable: 'round', equals: 1 },
      { expectNear: 'box', of: 'lid' },
    ],
  }),
  'Models/rock.obj': obj('rock.mtl'),
  'Models/rock.mtl': 'newmtl bark\nKd 0.5 0.5 0.5\n',
  'Doodads/pine/editor.xml': '<editor>\n  <model src="pine.obj" />\n</editor>\n',
  'Doodads/pine/pine.obj': obj('bark.mtl'),
  'Doodads/pine/bark.mtl': 'newmtl bark\nKd 0.1 0.5 0.2\n',
  'Doodads/stone/editor.xml': '<editor>\n  <model src="../../Models/rock.obj" />\n</editor>\n',
  'Objects/spruce/editor.xml':
    '<editor>\n  <model src="../../Doodads/pine/pine.obj" />\n</editor>\n',
  'Objects/spruce/engine.xml':
    '<engine>\n  <component id="mesh" type="mesh" model="../../Doodads/pine/pine.obj" />\n</engine>\n',
  'Objects/chest/editor.xml': '<editor>\n  <box />\n</editor>\n',
  'Objects/chest/engine.xml': `<engine>
  <!-- gold -->
  <component id="swag" type="Loot" gold="3" />
  <component id="till" type="script" script="pay" variables='{"fee": 1}' />
</engine>
`,
};

export const indexAt = async (folder) => new ReferenceIndex(await openProject(disk, folder));

/** As `hillfort rename` does. */
export const renameIn = async (folder, kind, from, to) =>
  applyPlan(folder, await planRenameOf(await indexAt(folder), kind, from, to));

/** The text of every file, by its path. */
export const textsIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );

/** What `hillfort check` says, a line for each problem. */
export async function problemsIn(folder) {
  const files = Object.keys(textsIn(folder)).filter((file) => HILLFORT_FILE.test(file));
  const results = await checkFiles(
    files.sort().map((file) => join(folder, file)),
    100,
  );
  return results
    .flatMap(({ problems }) => problems)
    .map(({ file, severity, message }) => `${relative(folder, file)}: ${severity}: ${message}`);
}
