import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { generatedFiles } from '../../scripts/generate/files';

describe('the generated files', () => {
  it('match the source (npm run generate)', () => {
    for (const [path, text] of generatedFiles())
      assert.equal(readFileSync(path, 'utf8'), text, `${path} is stale`);
  });
});
