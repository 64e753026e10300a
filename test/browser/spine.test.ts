import { join } from 'node:path';
import { encode } from 'fast-png';
import { folderWith } from '../support/files';
import { spineTests } from '../support/spine';

function hillsPng(size) {
  const data = new Uint16Array(size * size).map(
    (_, i) => 30000 + 9000 * (Math.sin((i % size) / 17) + Math.cos(i / size / 23)),
  );
  return encode({ width: size, height: size, depth: 16, channels: 1, data });
}

describe('from an empty folder to walking in a level', () => {
  spineTests({
    name: 'spine',
    highest: 20,
    centre: [64, 64],
    object: 'tower',
    doodad: 'pine',
    prepare() {
      const folder = folderWith({ 'hills.png': hillsPng(129) });
      return { folder, heightmap: join(folder, 'hills.png') };
    },
  });
});
