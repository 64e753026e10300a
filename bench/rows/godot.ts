import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GodotProject } from '../../test/engines/godot/project';
import { hillfort, sampleWith } from '../../test/support/files';
import { median, type Row } from '../measure';
import { buildProduct, referenceText } from '../reference';

const LEVEL = 'Levels/stress.level.json';
const [BAKED, GLB] = ['stress.level.bin', 'stress.glb'];

function importedReference(): GodotProject {
  buildProduct();
  const root = sampleWith({ [LEVEL]: referenceText() });
  hillfort(root, 'bake', LEVEL, '--assets', '-o', BAKED);
  hillfort(root, 'export', LEVEL, '--for', 'godot', '-o', GLB);
  const project = new GodotProject(
    Object.fromEntries([BAKED, GLB].map((name) => [name, readFileSync(join(root, name))])),
  );
  const errors = project.import();
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return project;
}

/** In a new process, so that nothing is cached. */
async function loadTime(project: GodotProject, scene: string): Promise<number> {
  const game = project.run();
  return game.ask('open', scene).finally(game.close);
}

const row: Row = {
  job: 'Headless Godot loads the imported reference level, with collision, up to its first physics step',
  beside: 'the same with its imported `.glb`, which has a node for each doodad',
  target: { faster: 10 },
  async measure() {
    const project = importedReference();
    const [ours, peer]: number[][] = [[], []];
    for (let round = 0; round < 3; round++) {
      ours.push(await loadTime(project, BAKED));
      peer.push(await loadTime(project, GLB));
    }
    return [median(ours), median(peer)];
  },
};

if (!process.env.GODOT) console.error('The row for Godot is skipped: set GODOT to Godot 4.');
export const rows: Row[] = process.env.GODOT ? [row] : [];
