import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { readRecordText } from '../../../../src/core/records/validate';
import { worldTransform } from '../../../../src/core/scene/entities/placement';
import { describeWithFixtures, fixture } from '../../../support/files';
import { cleanly, conflictsIn, decided, merged } from '../../../support/review/texts';

function versionsOf(name) {
  const folder = fixture(`cases/merge-${name}`);
  return ['base', 'ours', 'theirs'].map((version) => {
    const file = readdirSync(folder).find((each) => each.startsWith(version));
    return readFileSync(`${folder}/${file}`, 'utf8');
  });
}

describeWithFixtures('merges that once came out clean and wrong', () => {
  const CONFLICTS = {
    'both-refill': 1,
    'filled-doodad-moved-two-ways': 1,
    'id-renamed-two-ways': 1,
    'link-split-on-both-sides': 1,
    'nine-doodads-moved-two-ways': 9,
    'pin-removed-and-wired': 1,
  };
  for (const [name, amount] of Object.entries(CONFLICTS)) {
    it(`${name} conflicts, and each choice gives what that side made`, () => {
      const [base, a, b] = versionsOf(name);
      for (const texts of [
        [base, a, b],
        [base, b, a],
      ]) {
        assert.equal(conflictsIn(...texts).length, amount);
        ['ours', 'theirs'].forEach((choice, side) => {
          const { format } = merged(...texts).kind;
          const canonical = (text) => readRecordText(format, text).canonical();
          assert.equal(canonical(decided(texts, choice).text), canonical(texts[1 + side]));
        });
      }
    });
  }

  it('moved-and-grouped leaves the flag where it was moved to', () => {
    const { doc } = cleanly(...versionsOf('moved-and-grouped'));
    assert.deepEqual(worldTransform(doc, 'flag').position.map(Math.round), [10, 0, -10]);
  });

  it('resize-and-drop-layer keeps no chunk of the layer', () => {
    assert.equal(cleanly(...versionsOf('resize-and-drop-layer')).json.layerWeights, undefined);
  });

  it('wall-height-undone raises the new node too', () => {
    const { graphNodes } = cleanly(...versionsOf('wall-height-undone')).json;
    assert.deepEqual(
      Object.values(graphNodes).map(({ height }) => height),
      [8, 8, 8],
    );
  });
});
