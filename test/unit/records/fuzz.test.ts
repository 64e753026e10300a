import { levelInfo } from '../../../src/core/scene/level/info';
import { levelFormat } from '../../../src/core/model/level/level';
import { scriptFormat } from '../../../src/core/model/nodes/nodeDoc';
import { readPlaytest } from '../../../src/core/io/project/readPlaytest';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { readRecordText } from '../../../src/core/records/validate';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { stressLevel } from '../../../src/core/edit/templates/stress';
import { chunkPacking } from '../../../src/core/model/terrain/chunk';
import { encodeChunk } from '../../../src/core/model/terrain/chunkCodec';
import { decodeText } from '../../../src/core/base/text';
import { fuzz } from '../../support/fuzz';
import { play } from '../../support/game';
import { assertSameDoc } from '../../support/headlessEditor';
import { readFileSync } from 'node:fs';

/** Whatever reads as sound must also survive being written again. */
function readAndRewrite(format, bytes) {
  const records = readRecordText(format, decodeText(bytes)).assertSound();
  const canonical = readRecordText(format, records.canonical()).assertSound();
  assertSameDoc(readRecordText(format, canonical.canonical()).doc, canonical.doc);
  return records.doc;
}

describe('mutated files give a value or a named error', () => {
  it('a level', async () => {
    const text = writeDocument(levelFormat, stressLevel({ size: 9, seed: 1 }, 12, 8));
    await fuzz(
      `// note\n${text}`,
      (bytes) => levelInfo(readAndRewrite(levelFormat, bytes), emptyCatalog),
      1000,
    );
  });

  it('a terrain chunk', async () => {
    const text = encodeChunk(new Int32Array(1024).map((_, i) => (i * i) % 97));
    await fuzz(text, (bytes) => chunkPacking.decode(Buffer.from(bytes).toString('latin1')).samples);
  });

  it('a script, which also plays', async () => {
    await fuzz(readFileSync('sample/Scripts/gate.script.json'), async (bytes) => {
      const { game, run } = await play(
        { terrain: { width: 2, depth: 2 }, settings: { scripts: ['main'] } },
        { main: readAndRewrite(scriptFormat, bytes) },
      );
      game.send('openGate');
      run(0);
      game.dispose();
    });
  });

  it('a play-test', () =>
    fuzz(readFileSync('sample/Tests/gate.playtest.json'), (bytes) =>
      readPlaytest(decodeText(bytes)),
    ));
});
