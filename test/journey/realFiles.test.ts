import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithFixtures, fixture, folderWith } from '../support/files';
import { spineTests } from '../support/spine';

describeWithFixtures('from a real heightmap and real models to walking in a level', () => {
  spineTests({
    name: 'spine-real',
    highest: 90,
    centre: [512, 512],
    object: 'keep',
    doodad: 'tree',
    prepare() {
      const folder = folderWith({
        'Objects/keep/editor.xml':
          '<editor><model src="../../Models/building_tower_A_blue.gltf" scale="4 4 4"/></editor>',
        'Objects/keep/engine.xml':
          '<engine><component id="mesh" type="mesh"/><component id="body" type="collider" size="3.6 12 3.6"/></engine>',
        'Doodads/tree/editor.xml':
          '<editor><model src="../../Models/tree_single_A.gltf" scale="4 4 4"/></editor>',
      });
      cpSync(fixture('real-files/models/kaykit'), join(folder, 'Models'), { recursive: true });
      cpSync('sample/Objects/start', join(folder, 'Objects/start'), { recursive: true });
      return { folder, heightmap: fixture('real-files/heightmaps/u3dte_rg_1025.png') };
    },
  });
});
