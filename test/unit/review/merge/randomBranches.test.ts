import assert from 'node:assert/strict';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { levelFormat } from '../../../../src/core/model/level/level';
import { scriptFormat } from '../../../../src/core/model/nodes/nodeDoc';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { fileKinds } from '../../../../src/core/review/context/fileKinds';
import { ProjectContext } from '../../../../src/core/review/context/projectContext';
import { describeConflicts } from '../../../../src/core/review/diff/describeConflicts';
import { mergeTexts } from '../../../../src/core/review/merge/mergeTexts';
import { resolveConflicts } from '../../../../src/core/review/merge/resolve';
import { Checker } from '../../../../src/core/review/rules/checker';
import { Branch, docOf } from '../../../support/review/random/branch';
import { baseDoodads, baseLevel, levelEdits } from '../../../support/review/random/levelEdits';
import { Oracle } from '../../../support/review/random/oracle';
import { baseScript, scriptEdits } from '../../../support/review/random/scriptEdits';

// HILLFORT_MERGE_PAIRS=10000 runs more pairs, and HILLFORT_MERGE_SEED=N starts at another.
const PAIRS = Number(process.env.HILLFORT_MERGE_PAIRS ?? 200);
const FIRST = Number(process.env.HILLFORT_MERGE_SEED ?? 0);

const SUBJECTS = [
  ...levelEdits.map((edits, index) => ({
    format: levelFormat,
    base: baseLevel,
    doodads: baseDoodads,
    edits,
    commented: index === 1 ? 'graphNodes' : 'entities',
  })),
  { format: scriptFormat, base: baseScript, doodads: [], edits: scriptEdits, commented: 'nodes' },
].map((subject) => ({ ...subject, text: writeDocument(subject.format, subject.base) }));

const context = new ProjectContext({
  root: '',
  files: { read: async () => undefined, list: async () => [] },
  catalog: emptyCatalog,
});

const errorsIn = ({ name }, doc) =>
  new Checker(fileKinds[name])
    .check(doc, context, `a.${name}.json`)
    .filter(({ severity }) => severity === 'error')
    .map(({ code, message }) => `${code}: ${message}`);

/** Says whether the pair merged cleanly. */
async function judgePair(seed) {
  const { format, base, text, doodads, edits, commented } = SUBJECTS[seed % SUBJECTS.length];
  const branches = [];
  for (const side of [0, 1]) {
    const branch = await new Branch(format, base, seed, side).work(edits);
    branches.push(Object.assign(branch, { text: branch.text(commented) }));
  }
  const oracle = new Oracle(text, branches, doodads);
  const named = (text) => ({ name: `a.${format.name}.json`, text });
  const [one, other] = [0, 1].map((side) =>
    mergeTexts(
      {
        base: named(text),
        ours: named(branches[side].text),
        theirs: named(branches[1 - side].text),
      },
      emptyCatalog,
    ),
  );
  const assertNoNewError = (doc) => {
    const errors = errorsIn(format, doc);
    if (
      branches.every((branch) => errors.length === 0 || errorsIn(format, branch.doc).length === 0)
    )
      assert.deepEqual(errors, []);
  };
  for (const merged of [one, other]) oracle.assertReported(merged.text);
  if (one.doc.conflicts.size === 0 || other.doc.conflicts.size === 0) {
    assert.equal(one.text, other.text);
    oracle.assertWhole(one.text);
    assertNoNewError(docOf(format, one.text));
    return true;
  }

  for (const [chosen, choice] of ['ours', 'theirs'].entries()) {
    let doc = docOf(format, one.text);
    for (let left; (left = describeConflicts(one.kind, doc)).length > 0;) {
      const { ids, title, ours, theirs } = branches[0].pick(left);
      assert.ok(ours && theirs && ours !== theirs, `${title}: ${ours} or ${theirs}`);
      doc = resolveConflicts(one.kind, doc, ids, choice);
    }
    oracle.assertWhole(writeDocument(format, doc), Oracle.reportedIn(one.text), chosen);
    assertNoNewError(doc);
  }
  return false;
}

describe('merging random branches', () => {
  it(`loses and doubles nothing, and reports every clash, in ${PAIRS} pairs`, async function () {
    this.timeout(60_000 + 1000 * PAIRS);
    const failures = [];
    let clean = 0;
    for (let seed = FIRST; seed < FIRST + PAIRS; seed++) {
      try {
        clean += Number(await judgePair(seed));
      } catch (error) {
        failures.push(`Seed ${seed}: ${error.stack}`);
      }
    }
    if (process.env.HILLFORT_MERGE_PAIRS) console.log(`${clean} of ${PAIRS} pairs merged cleanly.`);
    assert.ok(
      failures.length === 0,
      `${failures.length} failed.\n${failures.slice(0, 12).join('\n')}`,
    );
    // A merge that called everything a conflict would pass all the rest.
    assert.ok(PAIRS < 200 || clean > PAIRS * 0.4, `Only ${clean} pairs merged cleanly.`);
  });
});
