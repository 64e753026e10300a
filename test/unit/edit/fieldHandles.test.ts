import assert from 'node:assert/strict';
import { round4 } from '../../../src/core/base/math/scalar';
import { add } from '../../../src/core/base/math/transform';
import { fieldHandlesOf } from '../../../src/core/edit/handles/fieldHandles';
import { knobsOf, linesOf } from '../../../src/core/edit/handles/shapes';
import { thingOf } from '../../../src/core/edit/things/things';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { levelFormat } from '../../../src/core/model/level/level';
import { readRecordText } from '../../../src/core/records/validate';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { RPG } from '../../support/rpg';

const graphKinds = { rail: { variables: { noise: { type: 'integer', handle: 'radius' } } } };
const waves = [{ at: [1, 0, 0.125], target: 'gate' }, { target: 'gone' }];
const level = readRecordText(
  levelFormat,
  JSON.stringify({
    format: 1,
    entities: {
      gate: { position: [0, 0, 9] },
      den: {
        position: [10, 0, 0],
        rotation: [0, 90, 0],
        scale: [2, 2, 2],
        components: { s: { type: 'Spawner', waves } },
      },
    },
    graphNodes: { stop: { kind: 'rail', position: [5, 0, 5] } },
  }),
).doc;
const scene = resolveScene(level, { ...emptyCatalog, config: { ...RPG, graphKinds } });
const handles = fieldHandlesOf(scene, thingOf('entities', 'den'));
const named = (name) => handles.find((handle) => handle.name === name);
const rounded = (point) => point.map((each) => round4(each) + 0);

function dragged(handle, by, step = 0.5) {
  const [knob] = knobsOf(handle);
  return handle.set(level, knob.valueAt(add(knob.point, by), step));
}
const spawnerAfter = (...drag) => dragged(...drag).entities.get('den').components.s;

describe('the handles of variables', () => {
  it('are found in lists and structs, with no arrow to what is missing', () =>
    assert.deepEqual(
      handles.map(({ name }) => name),
      ['reach', 'area', 'at', 'spread', 'target', 'at', 'spread'],
    ));

  it("start from their struct's point, which turns and grows with the entity", () => {
    assert.deepEqual(linesOf(named('target')).slice(0, 2).map(rounded), [
      [10.25, 0, -2],
      [0, 0, 9],
    ]);
    assert.deepEqual(rounded(knobsOf(named('spread'))[0].point), [11.25, 0, -2]);
  });

  it('write only the value that is dragged, snapped and within its limits', () => {
    assert.deepEqual(spawnerAfter(named('reach'), [1.4, 0, 0]), {
      type: 'Spawner',
      reach: 5.5,
      waves,
    });
    assert.equal(spawnerAfter(named('reach'), [-9, 0, 0]).reach, 0);
    assert.deepEqual(spawnerAfter(named('area'), [0, 0, -1]).area, [3, 2, 2]);
    assert.deepEqual(spawnerAfter(named('at'), [0, 0, -4.2]).waves, [
      { at: [3, 0, 0.125], target: 'gate' },
      waves[1],
    ]);
  });

  it("are on a graph's nodes too", () => {
    const [noise] = fieldHandlesOf(scene, thingOf('graphNodes', 'stop'));
    assert.equal(dragged(noise, [2.7, 0, 0], 0.01).graphNodes.get('stop').noise, 3);
  });
});
