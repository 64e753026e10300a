import assert from 'node:assert/strict';
import { openSource } from '../../../../src/core/review/language/openSource';
import { rules } from '../../../../src/core/review/rules/registry';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { level, entity, script, SCAN } from './caseFiles';
import { CASES } from './ruleCases';
import { DECLARATION_FILES } from './declarationCases';
import { PREFAB_FILES } from './prefabCases';
import { assertOneProblem, LEVEL, pretty, problemsOf, projectContextWith } from './support';

describe('rules', () => {
  let projectContext;
  before(
    async () =>
      (projectContext = await projectContextWith({
        ...PREFAB_FILES,
        ...DECLARATION_FILES,
        [LEVEL]: entity({})[1],
        'cut.glb': 'glTF',
        'still.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n',
        'Scripts/purse.script.json': script({
          variables: { gold: { type: 'number', game: true } },
        })[1],
        ...SCAN,
      })),
  );

  for (const [code, [file, text], token, fixes, message] of CASES) {
    it(`${code} marks ${token.replace(/\s+/g, ' ')}, and each fix mends it`, () =>
      assertOneProblem(projectContext, file, text, { code, token, fixes, message }));
  }

  it('has a case for every rule', () =>
    assert.deepEqual(
      // The cases of those that run only at rest are in reachability.test.ts and budgets.test.ts.
      [
        ...new Set(CASES.map(([code]) => code)),
        'unreachable-node',
        'unreachable-entity',
        'over-budget',
      ].sort(),
      [...rules(builtInRegistry).values()].map(({ id }) => id).sort(),
    ));

  it('turns off each rule that hillfort.json sets to false', async () => {
    const off = Object.fromEntries(
      [...rules(builtInRegistry).values()].map(({ id }) => [id, false]),
    );
    const silent = await projectContextWith({ 'hillfort.json': pretty({ rules: off }) });
    for (const [code, [file, text]] of CASES)
      assert.deepEqual(await problemsOf(openSource(file, text), silent, file), [], code);
  });

  it('keeps comments and unknown keys through a fix', async () => {
    const text = entity({ parent: 'gone' })[1].replace(
      '"parent"',
      '// the way in\n      "name": "Gate", "parent"',
    );
    const [fixed] = await assertOneProblem(projectContext, LEVEL, text, {
      code: 'missing-reference',
      token: '"gone"',
      fixes: ['Remove the reference'],
    });
    assert.match(fixed, /\/\/ the way in\n\s+"name": "Gate"/);
  });

  it('takes the names of prototypes as ordinary ids', async () => {
    const [, text] = level({
      entities: {
        9: {
          parent: 'constructor',
          object: 'toString',
          components: { valueOf: { type: 'constructor' } },
        },
      },
    });
    const problems = await problemsOf(
      openSource(LEVEL, text.replace('"9"', '"__proto__"')),
      projectContext,
    );
    assert.deepEqual(
      problems.map(({ code }) => code),
      ['missing-reference', 'missing-definition', 'unknown-component'],
    );
  });
});
