import assert from 'node:assert/strict';
import { withDoodadsAdded } from '../../../src/core/scene/doodads/doodads';
import { withNodes } from '../../../src/core/scene/graphs/graphs';
import { withEntities } from '../../../src/core/model/level/entities';
import { levelFormat, withRootRecord } from '../../../src/core/model/level/level';
import { seededRandom } from '../../../src/core/base/random';
import { applyChange, diffDocs } from '../../../src/core/records/change';
import { readRecordText } from '../../../src/core/records/validate';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { gridOf } from '../../../src/core/model/heightfield/grid';
import { writeHeights } from '../../../src/core/model/heightfield/heights';
import { applyTextEdits } from '../../../src/core/base/text';
import { assertSameDoc, flatLevel, HeadlessEditor } from '../../support/headlessEditor';

const IDS = ['9', '10', '__proto__', 'constructor', 'a', 'gate', 'Z', 'm-1'];
const SCRAPS = [
  ',',
  '"',
  '{',
  '}',
  '[',
  ']',
  ':',
  '/',
  '*',
  '\n',
  ' ',
  '1',
  '-',
  '// note\n',
  '/* note */',
  '"k": 1,',
  '"b": {},',
];

function randomEdits(random) {
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const some = (make) =>
    Array.from({ length: 1 + below(4) }, () => [pick(IDS), random() < 0.45 ? undefined : make()]);
  const position = () => [below(99) / 4, below(3), -below(99)];
  const changes = [
    (level) =>
      withEntities(
        level,
        some(() => ({ name: pick(['', 'a"b', 'é😀', '// no']), position: position() })),
      ),
    (level) =>
      withEntities(
        level,
        some(() => ({
          components: Object.fromEntries(
            some(() => ({ type: pick(['mesh', 'Own']), n: below(9) })),
          ),
        })),
      ),
    (level) =>
      withNodes(
        level,
        some(() => ({ kind: 'wall', position: position(), next: [pick(IDS)] })),
      ),
    (level) =>
      withRootRecord(
        level,
        pick(['settings', 'environment']),
        pick([{}, { name: `n${below(9)}` }]),
      ),
    (level) =>
      withDoodadsAdded(level, [
        {
          kind: pick(['pine', 'a b']),
          x: below(80) - 20,
          y: 0,
          z: below(40) / 8,
          yaw: below(3),
          scale: 1,
          pitch: 0,
          roll: 0,
          source: pick(['', 'fill']),
        },
      ]),
    (level) =>
      gridOf(level)
        ? writeHeights(level, [below(50)], {
            column: below(40),
            row: below(40),
            width: 1,
            depth: 1,
          })
        : level,
  ];
  return {
    change: (level) =>
      diffDocs(
        'Edit',
        level,
        Array.from({ length: 1 + below(2) }, () => pick(changes)).reduce(
          (draft, change) => change(draft),
          level,
        ),
      ),
    typing(text) {
      const tokens = [...text.matchAll(/[,:{}[\]]/g)];
      const offsets = new Set(
        Array.from({ length: 1 + below(2) }, () =>
          random() < 0.8 ? pick(tokens).index + below(2) : below(text.length),
        ),
      );
      return [...offsets]
        .sort((a, b) => a - b)
        .map((offset, i, all) => ({
          offset,
          length: Math.min(
            pick([0, 0, 0, 1, below(60)]),
            (all[i + 1] ?? text.length + 1) - offset - 1,
          ),
          text:
            random() < 0.5 ? pick([' ', '\n', '/* note */', '// note\n']) : pick(['', ...SCRAPS]),
        }));
    },
  };
}

describe('incremental parsing', () => {
  it('always equals a fresh parse, through thousands of edits, hand edits, undos and redos', () => {
    const seen = { sound: 0, broken: 0 };
    for (let seed = 1; seed <= 30; seed++) {
      const random = seededRandom(seed);
      const edits = randomEdits(random);
      const editor = new HeadlessEditor(flatLevel(40));
      const original = editor.text;
      for (let step = 0; step < 250; step++) {
        const [roll, before, lastGood] = [random(), editor.text, editor.level];
        const broken = editor.records.problems.length > 0;
        if (roll < (broken ? 0.75 : 0.12)) {
          editor.undo();
        } else if (roll < 0.2) {
          editor.redo();
        } else if (broken || roll < 0.55) {
          const typed = edits.typing(before);
          editor.type(typed);
          assert.equal(editor.text, applyTextEdits(before, typed));
        } else {
          const change = edits.change(lastGood);
          editor.commit(change);
          assertSameDoc(editor.level, applyChange(lastGood, change));
        }
        const fresh = readRecordText(levelFormat, editor.text);
        const told = (records) =>
          records.problems.map((problem) => [problem.message, records.spanOf(problem)]);
        assert.deepEqual(told(editor.records), told(fresh), `seed ${seed}, step ${step}`);
        assertSameDoc(editor.level, fresh.problems.length > 0 ? lastGood : fresh.doc);
        seen[fresh.problems.length > 0 ? 'broken' : 'sound']++;
      }
      while (editor.undoStack.length > 0) editor.undo();
      assert.equal(editor.text, original);
    }
    assert.ok(seen.sound > 3000 && seen.broken > 1000, JSON.stringify(seen));
  });

  it('keeps canonical text canonical, and strict JSON', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const edits = randomEdits(seededRandom(seed));
      const editor = new HeadlessEditor(seed % 2 ? flatLevel(40) : levelFormat.empty);
      for (let step = 0; step < 100; step++) {
        editor.commit(edits.change(editor.level));
        assert.equal(
          editor.text,
          writeDocument(levelFormat, editor.level),
          `seed ${seed}, step ${step}`,
        );
        assert.equal(JSON.parse(editor.text).format, 1);
      }
    }
  });
});
