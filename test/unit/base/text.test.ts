import assert from 'node:assert/strict';
import { nameWithin, pathWithin } from '../../../src/core/base/paths';
import { decodeText } from '../../../src/core/base/text';

describe('decodeText', () => {
  const TEXT = '{"name": "Ворота 🏰"}';

  it('honours a byte order mark, and drops it', () => {
    const little = Buffer.from(`\ufeff${TEXT}`, 'utf16le');
    const big = Buffer.from(little).swap16();
    for (const bytes of [Buffer.from(TEXT), Buffer.from(`\ufeff${TEXT}`), little, big])
      assert.equal(decodeText(bytes), TEXT);
    assert.equal(decodeText(new Uint8Array()), '');
  });

  it('refuses invalid bytes, with their place', () => {
    assert.throws(() => decodeText(Buffer.from('{\n"café"}', 'latin1')), {
      message: /^2:5: The file is not valid UTF-8/,
    });
    assert.throws(() => decodeText(Buffer.from('\ufeffa\ud800b', 'utf16le')), /not valid UTF-16LE/);
  });

  it('refuses UTF-16 without a mark', () => {
    const little = Buffer.from('{}', 'utf16le');
    for (const bytes of [little, Buffer.from(little).swap16()])
      assert.throws(() => decodeText(bytes), /no byte order mark/);
  });
});

describe('a path within a folder', () => {
  it('is found at the root of a disk too, and not in a folder whose name only starts alike', () => {
    assert.equal(pathWithin('/', '/a.level.json'), 'a.level.json');
    assert.equal(pathWithin('c:/', 'c:/Levels/a.level.json'), 'Levels/a.level.json');
    assert.equal(pathWithin('', 'Models/a.glb'), 'Models/a.glb');
    assert.equal(pathWithin('/game', '/game2/a.level.json'), undefined);
  });

  it('gives a name, however the folder is spelled', () => {
    const name = (folder, path) => nameWithin(folder, path, '.level.json');
    assert.equal(name('Game/Levels', 'game/levels/caves/Deep.Level.json'), 'caves/Deep');
    assert.equal(name('.', './camp.level.json'), 'camp');
    assert.equal(name('.', 'camp.level.json'), 'camp');
    assert.equal(name('Niveaux-\u00e9', 'Niveaux-e\u0301/e\u0301.level.json'), '\u00e9');
    assert.equal(name('Levels', 'Levels2/camp.level.json'), undefined);
    assert.equal(name('Levels', 'Levels/camp.script.json'), undefined);
  });
});
