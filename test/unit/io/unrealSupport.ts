import assert from 'node:assert/strict';
import { importerFor } from '../../../src/core/registry/importers';
import { levelFormat } from '../../../src/core/model/level/level';
import { matrixOf } from '../../../src/core/base/math/transform';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { readRecordText } from '../../../src/core/records/validate';
import { encodeText } from '../../../src/core/base/text';
import { builtInRegistry } from '../../../src/core/base/registry';
import { servedFiles, textOf } from './support';

const NO_PROJECT = { files: servedFiles({}), catalog: emptyCatalog };

/** Imports text, bytes or a JSON value, and reads the level back from its own text. */
export async function imported(
  content,
  { into, project = NO_PROJECT, name = 'Yard.txt', ...params } = {},
) {
  const bytes =
    content instanceof Uint8Array
      ? content
      : encodeText(typeof content === 'string' ? content : JSON.stringify(content));
  const source = { name, bytes };
  const result = await importerFor(builtInRegistry, source).run(source, params, { project, into });
  const records = readRecordText(levelFormat, textOf(result.level));
  assert.deepEqual(records.problems, []);
  const byName = new Map(
    [...records.doc.entities].map(([id, entity]) => [entity.name, { id, ...entity }]),
  );
  return { ...result, level: records.doc, byName, report: result.report.join('\n') };
}

/** Unreal's own matrix for a rotator, written out independently of the importer's quaternions. */
export function unrealMatrix({ at = [0, 0, 0], turn = [0, 0, 0], scale = [1, 1, 1] } = {}) {
  const [[sp, cp], [sy, cy], [sr, cr]] = turn.map((angle) => [
    Math.sin((angle * Math.PI) / 180),
    Math.cos((angle * Math.PI) / 180),
  ]);
  const rows = [
    [cp * cy, cp * sy, sp],
    [sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp],
    [-(cr * sp * cy + sr * sy), cy * sr - cr * sp * sy, cr * cp],
  ];
  return [...rows.flatMap((row, i) => [...row.map((value) => value * scale[i]), 0]), ...at, 1];
}

/** One of our transforms as Unreal's matrix: Y and Z swapped, in centimetres. */
export function backInUnreal(transform) {
  const [matrix, swap] = [matrixOf(transform), [0, 2, 1, 3]];
  return matrix.map(
    (_, i) => matrix[4 * swap[i >> 2] + swap[i % 4]] * (i >= 12 && i < 15 ? 100 : 1),
  );
}

export const placeLines = ({ at = [0, 0, 0], turn = [0, 0, 0], scale = [1, 1, 1] }) => `
  RelativeLocation=(X=${at[0]},Y=${at[1]},Z=${at[2]})
  RelativeRotation=(Pitch=${turn[0]},Yaw=${turn[1]},Roll=${turn[2]})
  RelativeScale3D=(X=${scale[0]},Y=${scale[1]},Z=${scale[2]})`;
export const object = (name, type, lines = '') =>
  `Begin Object Class=/Script/Engine.${type} Name="${name}"\nEnd Object\nBegin Object Name="${name}"\n${lines}\nEnd Object\n`;
export const t3dActor = (name, place, body = '', header = 'Class=/Script/Engine.Actor') =>
  `Begin Actor ${header} Name=${name}\n${object('Root', 'SceneComponent', placeLines(place))}${body}\nRootComponent="Root"\nEnd Actor\n`;
export const jsonActor = (Name, place, Components = [], more = {}) => ({
  Name,
  Transform: unrealMatrix(place),
  Components,
  ...more,
});
