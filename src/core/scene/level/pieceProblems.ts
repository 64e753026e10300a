import { MAX_PIECES } from '../../base/limits';
import { graphsHolding } from '../graphs/graphs';
import { sizeOfPlan, type Plan } from '../pieces/plans';
import { counterOf, COUNTLESS } from '../pieces/repeatedPrefab';
import { findScatterProblems } from '../scatter/plans';
import { findPrefabProblems, type PrefabProblem } from './prefabProblems';
import type { Scene } from './scene';

const amount = (size: number): string =>
  size < COUNTLESS ? size.toLocaleString('en-US') : 'over a billion';

function describeExcess({ catalog, pieces: { base, plans, size } }: Scene): PrefabProblem {
  const planned = plans.sorted().map(([id]) => id);
  const { id, total } = graphsHolding(base, planned)
    .map(({ nodes }) => ({
      id: nodes.find((node) => plans.has(node))!,
      total: nodes.reduce((sum, node) => sum + sizeOfPlan(catalog, plans.get(node)), 0),
    }))
    .reduce((a, b) => (b.total > a.total ? b : a));
  const [maker, field] =
    plans.get(id)!.kind === 'row' ? ['row', 'spacing'] : ['road', 'pieceLength'];
  const others = size > total ? `, and all rows and bridges together ${amount(size)}` : '';
  return {
    message: `The ${maker} at node "${id}" would make ${amount(total)} pieces${others}. The limit is ${amount(MAX_PIECES)}.`,
    at: { table: 'graphNodes', id, path: [field] },
  };
}

/** Why the pieces of rows and bridges are not built, once for each cause. */
export function findPieceProblems(scene: Scene): PrefabProblem[] {
  const { catalog, pieces } = scene;
  const counter = counterOf(catalog);
  const problems = new Map<string, PrefabProblem>();
  const note = (plan: Plan, id: string): void => {
    for (const field of ['prefab', 'postPrefab'] as const) {
      const prefab = plan.kind === 'row' && plan.style[field];
      const message = prefab && counter.ofPrefab(prefab).problem;
      if (message && id <= (problems.get(message)?.at.id ?? id))
        problems.set(message, { message, at: { table: 'graphNodes', id, path: [field] } });
    }
  };
  pieces.plans.forEach(note);
  return [...problems.values(), ...(pieces.size > MAX_PIECES ? [describeExcess(scene)] : [])];
}

/** All that a scene leaves out because it is broken or past a limit. Such a level is not baked. */
export const findUnbuilt = (scene: Scene): PrefabProblem[] => [
  ...findPrefabProblems(scene),
  ...findPieceProblems(scene),
  ...findScatterProblems(scene.level),
];
