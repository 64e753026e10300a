import assert from 'node:assert/strict';
import { format } from 'prettier';
import { LineIndex } from '../../../../src/core/review/language/lineIndex';
import { openSource } from '../../../../src/core/review/language/openSource';
import { levelFormat } from '../../../../src/core/model/level/level';
import { seededRandom } from '../../../../src/core/base/random';
import { readRecordText } from '../../../../src/core/records/validate';
import { applyTextEdits } from '../../../../src/core/base/text';
import { assertSameDoc } from '../../../support/headlessEditor';
import { assertOneProblem, LEVEL, problemsOf, projectContextWith } from './support';

const CLEAN = `{
  "format": 1,
  "settings": {"name": "Camp", "duration": 90},
  "entities": {
    "camp": {
      "name": "Camp",
      "position": [1.5, 0, 2]
    },

    "gate": {
      "name": "Gate",
      "parent": "camp",
      "anchor": "world",
      "components": {
        "lock": {"type": "Lock", "key": "brass"}
      }
    },

    "start": {
      "components": {
        "start": {"type": "playerStart"}
      }
    }
  },
  "graphNodes": {
    "p1": {"kind": "patrol", "position": [1, 0, 3], "next": ["p2"]},

    "p2": {"kind": "patrol", "position": [2, 0, 3]}
  },
  "doodads": {
    "0_0": [
      ["pine", 1, 0, 1],
      ["pine", 2, 0, 1]
    ]
  }
}
`;

const CONFLICT =
  '<<<<<<< HEAD\n      "name": "Ours",\n=======\n      "name": "Theirs",\n>>>>>>> branch\n';

/** What is replaced, with what, and the problem that follows. */
const MISTAKES = {
  'a missing comma in a record': ['"Gate",', '"Gate"', 'syntax', '"parent"', ['Insert the comma']],
  'a missing comma between records': [
    '},\n\n    "gate"',
    '}\n\n    "gate"',
    'syntax',
    '"gate"',
    ['Insert the comma'],
  ],
  'a missing comma between tables': [
    '},\n  "graphNodes"',
    '}\n  "graphNodes"',
    'syntax',
    '"graphNodes"',
    ['Insert the comma'],
  ],
  'a missing comma between doodads': ['1],\n', '1]\n', 'syntax', '[', ['Insert the comma']],
  'a missing quote': ['"Gate",', '"Gate,', 'syntax', '"Gate,', []],
  'a missing brace of a record': ['2]\n    },', '2],', 'syntax', '2],', [], /closing } is missing/],
  'a missing brace of a table': [
    '    }\n  },\n  "graphNodes"',
    '    },\n  "graphNodes"',
    'syntax',
    '"graphNodes"',
    [],
    /closes "entities"/,
  ],
  'a brace too many': ['"brass"}', '"brass"}}', 'syntax', '}', [], /too many/],
  'a missing value': ['"name": "Gate"', '"name": ', 'syntax', ',', []],
  'a word between records': ['\n\n    "gate"', '\n    gate\n    "gate"', 'syntax', 'gate', []],
  'single quotes': ['"Gate"', "'North gate'", 'syntax', "'North gate'", ['Change to "North gate"']],
  'a key without quotes': ['"parent"', 'parent', 'syntax', 'parent', ['Change to "parent"']],
  'a decimal comma': ['90', '90,5', 'syntax', '90,5', ['Use a decimal point'], /decimal comma/],
  'a decimal comma in a list': ['1.5', '1,5', 'schema', '[1,5, 0, 2]', [], /not a comma/],
  'a decimal comma in quotes': ['90', '"90,5"', 'schema', '"90,5"', ['Change to 90.5']],
  'a number in quotes': ['1.5', '"1.5"', 'schema', '"1.5"', ['Change to 1.5'], /Remove the quotes/],
  'a mistyped choice': ['"world"', '"wrold"', 'schema', '"wrold"', ['Change to "world"']],
  'a short colour': [
    '"settings"',
    '"environment": {"skyTop": "#08f"}, "settings"',
    'schema',
    '"#08f"',
    ['Change to "#0088ff"'],
  ],
  'a NaN': ['90', 'NaN', 'syntax', 'NaN', [], /not a number/],
  'a repeated key': ['"anchor"', '"name": "Door", "anchor"', 'duplicate-key', '"name"', []],
  'a repeated id': [
    '    "p2": {',
    '    "p1": {},\n    "p2": {',
    'duplicate-key',
    '"p1"',
    ['Rename this one to "p1-2"'],
  ],
  'a damaged chunk': [
    '"doodads"',
    '"terrain": {"width": 9, "depth": 9}, "heights": {"0_0": "AAAA"}, "doodads"',
    'damaged-chunk',
    '"AAAA"',
    [],
  ],
  'no format': ['  "format": 1,\n', '', 'format', '{', ['Add "format": 1']],
  'a format in quotes': ['"format": 1', '"format": "1"', 'format', '"1"', ['Remove the quotes']],
  'a newer format': ['"format": 1', '"format": 7, "novel": 1', 'format', '7', []],
  'conflict markers': [
    '      "name": "Gate",\n',
    CONFLICT,
    'conflict-markers',
    '<<<<<<<',
    ['Keep our side', 'Keep their side'],
  ],
  'a cut-off file': [
    /"kind": "patrol", "position": \[2[^]*/,
    '"ki',
    'syntax',
    'i',
    [],
    /truncated/,
  ],
  'an unclosed comment': ['"p2": {', '/* "p2": {', 'syntax', '/*', []],
  'deep nesting': [
    '"Gate"',
    '['.repeat(50_000) + ']'.repeat(50_000),
    'syntax',
    '[',
    [],
    /nested more than 100/,
  ],
};

const SCRAPS = [
  ...',"{}[]:/*\n 1-x\'',
  '// note\n',
  '/* note */',
  '*/',
  '"k": 1,',
  '"camp": {},',
  '"entities": {',
  '\n=======\n',
];

describe('reading text with mistakes', () => {
  let projectContext;
  const told = async (source) =>
    (await problemsOf(source, projectContext)).map(({ message, span }) => [message, span]);
  before(async () => (projectContext = await projectContextWith()));

  for (const [name, [old, typed, code, token, fixes, message]] of Object.entries(MISTAKES)) {
    it(`reports ${name} once, on its token`, () =>
      assertOneProblem(projectContext, LEVEL, CLEAN.replace(old, typed), {
        code,
        token,
        fixes,
        message,
      }));
  }

  it('lets no mistake hide those in other records, nor a missing comma those in its own', async () => {
    const text = CLEAN.replace('"name": "Camp",\n', '"name": "Camp\n')
      .replace('"Gate",', '5')
      .replace('"parent": "camp"', '"parent": "cmap"')
      .replace('"next"', '"nxet"');
    const problems = await problemsOf(openSource(LEVEL, text), projectContext);
    assert.deepEqual(
      problems.map(({ token }) => token),
      ['"Camp', '5', '"parent"', '"cmap"', '"nxet"'],
    );
  });

  it('offers no fix that would rewrite a record it could not wholly read', async () => {
    const text = CLEAN.replace('"Gate"', '5').replace('"parent": "camp"', '"parent": "cmap"');
    const [, missing] = await problemsOf(openSource(LEVEL, text), projectContext);
    assert.deepEqual(
      missing.fixes.map(({ label }) => label),
      ['Change to "camp"'],
    );
  });

  it('reads a level that another tool saved as the clean one', async () => {
    const json = JSON.parse(CLEAN);
    const variants = [
      `\ufeff${CLEAN}`,
      CLEAN.replaceAll('\n', '\r\n'),
      CLEAN.replaceAll('  ', '\t'),
      CLEAN.replace(/^ +/gm, ''),
      JSON.stringify(json),
      JSON.stringify(Object.fromEntries(Object.entries(json).reverse())),
      await format(CLEAN, { parser: 'json' }),
      CLEAN.replace(/([\]}"])\n/g, '$1, // note\n').replace(/, \/\/ note\n$/, ''),
    ];
    for (const text of variants) {
      const source = openSource(LEVEL, text);
      assert.deepEqual(await told(source), []);
      assertSameDoc(source.parsed.doc, openSource(LEVEL, CLEAN).parsed.doc);
    }
  });

  it('reads one record for a keystroke, whether or not it breaks the text', () => {
    const source = openSource(LEVEL, CLEAN);
    const offset = CLEAN.indexOf('"lock"');
    for (const text of '"{}[x') {
      source.edit({ offset, length: 0, text });
      assert.ok(source.isProvisional, text);
      const before = source.parsed.recordsParsed;
      source.edit({ offset, length: 1, text: '' });
      assert.equal(source.parsed.recordsParsed - before, 1);
    }
  });

  it('agrees with a fresh reading, and with the strict reader, through random typing', async () => {
    const seen = { sound: 0, broken: 0 };
    for (let seed = 1; seed <= 60; seed++) {
      const random = seededRandom(seed);
      const below = (limit) => Math.floor(random() * limit);
      let text = seed % 4 === 0 ? JSON.stringify(JSON.parse(CLEAN)) : CLEAN;
      const source = openSource(LEVEL, text);
      const undoes = [];
      for (let step = 0; step < 40; step++) {
        const offset = below(text.length);
        const typed = {
          offset,
          length: Math.min([0, 0, 1, below(40)][below(4)], text.length - offset),
          text: below(3) ? SCRAPS[below(SCRAPS.length)] : '',
        };
        const edit = (below(5) < 3 && undoes.pop()) || typed;
        if (edit === typed)
          undoes.push({
            offset,
            length: typed.text.length,
            text: text.slice(offset, offset + typed.length),
          });
        text = applyTextEdits(text, [edit]);
        source.edit(edit);
        const where = `seed ${seed}, step ${step}`;
        assert.equal(source.text, text, where);
        assert.deepEqual(source.lines, new LineIndex(text), where);
        await told(source);
        if (source.isProvisional && below(3) > 0) continue;
        if (source.isProvisional) source.reread();
        assert.deepEqual(await told(source), await told(openSource(LEVEL, text)), where);
        assert.equal(
          source.parsed.isWellFormed,
          readRecordText(levelFormat, text).isWellFormed,
          where,
        );
        seen[source.parsed.isWellFormed ? 'sound' : 'broken']++;
      }
    }
    assert.ok(seen.sound > 500 && seen.broken > 300, JSON.stringify(seen));
  });
});

describe('checking library XML', () => {
  const [EDITOR, ENGINE] = ['Doodads/oak/editor.xml', 'Objects/door/engine.xml'];
  const cases = [
    [
      EDITOR,
      '<editor><cone raduis="2" /></editor>',
      'unknown-key',
      'raduis',
      ['Change to "radius"'],
    ],
    [EDITOR, '<editor><cnoe /></editor>', 'unknown-key', 'cnoe', ['Change to "cone"']],
    [
      EDITOR,
      "<editor>\r\n<box  size = '1,5 1 1' /></editor>",
      'schema',
      '1,5 1 1',
      ['Change to "1.5 1 1"'],
    ],
    [
      EDITOR,
      '<editor><box color="ff0000" /></editor>',
      'schema',
      'ff0000',
      ['Change to "#ff0000"'],
    ],
    [EDITOR, '<editor><model src="oak.glb" /></editor>', 'missing-file', 'oak.glb', []],
    [EDITOR, '<editor><box></editor>', 'syntax', '</editor', []],
    [ENGINE, '<engine><component id="a" type="Lock" tries="x" /></engine>', 'schema', 'x', []],
    [
      ENGINE,
      '<engine><component id="a" type="colider" /></engine>',
      'unknown-component',
      'colider',
      ['Change to "collider"'],
    ],
    [ENGINE, '<engine><component type="mesh" /></engine>', 'schema', '<component', []],
  ];
  for (const [file, text, code, token, fixes] of cases) {
    it(`marks ${token} as ${code}`, async () =>
      assertOneProblem(await projectContextWith(), file, text, { code, token, fixes }));
  }
});
