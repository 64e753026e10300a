import { InputError } from '../../base/errors';
import { nameWithin } from '../../base/paths';
import { encodeText } from '../../base/text';
import { count } from '../../base/words';
import type { ModelContext } from '../../io/models/readModel';
import { light } from '../../model/components/builtIn/light';
import type { Budget } from '../../model/config/checkSettings';
import { foldersOf } from '../../model/config/config';
import { levelFormat, type Level } from '../../model/level/level';
import { own } from '../../records/json';
import { writeDocument } from '../../records/writeDocument';
import { entitiesWith } from '../../scene/level/scene';
import type { Finding, Rule } from './rule';
import type { Survey } from './survey';

/** An amount, and how a level is said to have it. */
type Measure = (survey: Survey) => Promise<{ amount: number; words: string } | undefined>;

const figure = (amount: number): string => amount.toLocaleString('en-US');

const modelContextOf = ({ projectContext }: Survey): ModelContext => ({
  files: projectContext.project.files,
  loadDraco: projectContext.loadDraco,
  // Other rules report a model that cannot be read.
  warn() {},
});

async function bakedSize(survey: Survey): ReturnType<Measure> {
  const [{ bake, readSources }, { withCollision }] = await Promise.all([
    import('../../io/baked/bake'),
    import('../../io/baked/withCollision'),
  ]);
  const context = modelContextOf(survey);
  try {
    const text = encodeText(writeDocument(levelFormat, survey.doc as Level));
    const sources = await readSources(context.files, '', survey.file, text);
    const amount = (await bake(await withCollision(sources, context), 'gltf')).length / 1e6;
    return { amount, words: `bakes to ${figure(amount)} MB` };
  } catch (error) {
    // What keeps a level from baking is a problem of its own.
    if (!(error instanceof InputError)) throw error;
  }
}

const MEASURES: Readonly<Record<keyof Budget, Measure>> = {
  entities: async ({ scene: { entities } }) => ({
    amount: entities.size,
    words: `has ${count(entities.size, 'entity', 'entities')}`,
  }),
  async lights({ scene }) {
    const amount = entitiesWith(scene, light.type).flatMap(({ archetype }) =>
      archetype.ofType(light),
    ).length;
    return { amount, words: `has ${count(amount, 'light')}` };
  },
  async triangles(survey) {
    const { countTriangles } = await import('../../io/gltf/countTriangles');
    const shares = Object.entries(await countTriangles(survey.scene, modelContextOf(survey)))
      .filter(([, share]) => share > 0)
      .sort(([, a], [, b]) => b - a);
    const amount = shares.reduce((sum, [, share]) => sum + share, 0);
    const listed = shares.map(([name, share]) => `${name} ${figure(share)}`).join(', ');
    return { amount, words: `has ${count(amount, 'triangle')} (${listed})` };
  },
  bakedMegabytes: bakedSize,
};

function budgetOf({ catalog: { config }, file }: Survey): Budget {
  const name = nameWithin(foldersOf(config).levels, file, '.level.json');
  return { ...config.budgets, ...own(config.budgets?.levels, name ?? '') };
}

/** All of it runs at rest, so a merge does not take a level that has grown for a conflict. */
export const overBudget: Rule = {
  id: 'over-budget',
  description: 'A level has grown past one of the budgets in hillfort.json.',
  severity: 'error',
  check: () => [],
  async checkAtRest(_, survey, pause) {
    const budget = budgetOf(survey);
    const findings: Finding[] = [];
    for (const name of Object.keys(MEASURES) as (keyof Budget)[]) {
      const limit = budget[name];
      if (limit === undefined) continue;
      const measured = await MEASURES[name](survey);
      if (measured && measured.amount > limit)
        findings.push({
          message: `The level ${measured.words}, and its budget is ${figure(limit)}.`,
        });
      await pause();
    }
    return findings;
  },
};
