import { add } from '../../src/core/base/math/transform';
import { BLOCK_SIDE } from '../../src/core/edit/templates/town/plan';
import { townPrefabs } from '../../src/core/edit/templates/town/prefabs';
import { townLevel } from '../../src/core/edit/templates/town/town';
import { withEntities } from '../../src/core/model/level/entities';
import { diffDocs } from '../../src/core/records/change';
import { resolveScene } from '../../src/core/scene/level/scene';
import { loadSolids } from '../../src/core/scene/solids/solids';
import { projectOfFile, readLevelFile } from '../../src/node/recordFiles';
import { levelFile, tenfoldRows, type Sizes } from '../growth';
import { readForView } from '../levelJobs';
import { race, type Row } from '../measure';
import { once } from '../reference';

const TENTH = 'a tenth of the town';
const MOVES = 20;

const townOf = (columns: number, rows: number): string =>
  levelFile(
    townLevel({ width: columns * BLOCK_SIDE + 1, depth: rows * BLOCK_SIDE + 1 }, 1),
    townPrefabs(),
  );
const towns = once((): Sizes => ({
  whole: townOf(10, 10),
  tenth: townOf(5, 2),
  least: townOf(1, 1),
}));

/** Moves a house and a prefab instance there and back, one edit at a time. */
async function mover(file: string): Promise<() => void> {
  const [records, { catalog }] = [await readLevelFile(file), await projectOfFile(file)];
  let scene = resolveScene(records.doc, catalog);
  await loadSolids(scene);
  readForView(scene);
  return () => {
    for (let move = 0; move < MOVES; move++) {
      const [id, { doc }] = [move % 2 ? 'b2-0-house3' : 'b2-0-plot5', records];
      const entity = doc.entities.get(id)!;
      const position = add(entity.position!, [move % 4 < 2 ? 1 : -1, 0, 0]);
      records.apply(diffDocs('Move', doc, withEntities(doc, [[id, { ...entity, position }]])));
      const next = resolveScene(records.doc, catalog, scene);
      readForView(next, scene);
      scene = next;
    }
  };
}

export const rows: Row[] = [
  ...tenfoldRows('Open the town, from its files to all that a view draws', TENTH, 'open', towns),
  {
    job: 'Move a house in the town, from the Change to the text and all that a view draws',
    beside: TENTH,
    target: { atMost: 1.5 },
    async measure() {
      const [whole, tenth] = await race(await mover(towns().whole), await mover(towns().tenth));
      return [whole / MOVES, tenth / MOVES];
    },
  },
  ...tenfoldRows('`check` the town', TENTH, 'check', towns),
  ...tenfoldRows('`bake` the town', TENTH, 'bake', towns),
  ...tenfoldRows('Start Play in the town, from its files to the first tick', TENTH, 'play', towns),
];
