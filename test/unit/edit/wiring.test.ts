import assert from 'node:assert/strict';
import { wiringOf } from '../../../src/core/edit/wiring/wiring';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';

const SCRIPTS = new Map(
  Object.entries({
    shout: scriptOf({ call: ['callEvent', { event: ' open ' }] }),
    whisper: scriptOf({ call: ['callEvent', { event: 'open', to: 'target' }] }),
    listen: scriptOf({ receive: ['receiveEvent', { event: 'open' }] }),
    seek: scriptOf({
      one: ['findByName', { name: 'Gate' }],
      all: ['getAllWithTag', { tag: 'lamp' }],
    }),
    guess: scriptOf({ text: 'self', one: ['findByName', { name: 'Gate' }] }, [
      'text.entity > one.name',
    ]),
  }),
);
const catalog = {
  ...emptyCatalog,
  scriptVariables: { whisper: { door: { type: 'entity', exposed: true } } },
};
const running = (script, variables) => ({ components: withScript(script, variables) });

const wiresIn = (level) =>
  wiringOf(resolveScene(levelOf(level), catalog), SCRIPTS)
    .map(({ from = 'level', to = 'level', kind, label }) => `${from} > ${to} ${kind}: ${label}`)
    .map((line) => line.replaceAll('entities/', ''))
    .sort();

describe('the wiring of a level', () => {
  const doors = { a: running('listen'), b: running('listen') };

  it("leads an event to every receiver, the level's scripts included", () => {
    const level = {
      settings: { scripts: ['listen'] },
      entities: { ...doors, plate: running('shout') },
    };
    assert.deepEqual(wiresIn(level), [
      'plate > a event: open',
      'plate > b event: open',
      'plate > level event: open',
    ]);
  });

  it('leads an event with a target only to what its sender names, as one wire', () => {
    const entities = { ...doors, lever: running('whisper', { door: 'b' }) };
    assert.deepEqual(wiresIn({ entities }), ['lever > b event: open, Door']);
  });

  it('follows a typed name or tag, but not one that comes by a wire', () => {
    const entities = {
      gate: { name: 'Gate' },
      left: { tags: ['lamp'] },
      right: { tags: ['lamp'] },
      seeker: running('seek'),
      guesser: running('guess'),
    };
    assert.deepEqual(wiresIn({ entities }), [
      'seeker > gate search: Gate',
      'seeker > left search: lamp',
      'seeker > right search: lamp',
    ]);
  });

  it('follows a reference to a graph node, and passes over what is missing', () => {
    const guard = (start) => ({ components: { walk: { type: 'patrol', start } } });
    const entities = { guard: guard('n'), lost: guard('gone'), mute: running('absent') };
    const graphNodes = { n: { kind: 'patrol', position: [0, 0, 0] } };
    assert.deepEqual(wiresIn({ entities, graphNodes }), ['guard > graphNodes/n reference: Start']);
  });
});
