import { Type } from '@sinclair/typebox';
import { inFile } from '../errors';
import { defineFilter, type Filter } from '../filters/filter';
import { readText } from '../project/files';
import { Reference } from '../records/schema';
import { generate } from './generate';
import { generatorPath, readGenerator } from './readGenerator';

const generateFilter = defineFilter({
  id: 'generate',
  title: 'Generate',
  description: 'Runs a generator, which writes heights, water, texture layers or masks.',
  params: Type.Object({
    generator: Reference('generator', {
      description: 'A name in the generators folder, or the path of a .generator.json file.',
    }),
    seed: Type.Integer({ description: 'The same seed gives the same result.', default: 1 }),
  }),
  suggest: (_, { generators }) => ({ generator: generators[0] ?? '' }),
  async run(level, { generator = '', seed }, { catalog, files, constraint, progress }) {
    const file = generatorPath(catalog, generator);
    const graph = readGenerator(file, await readText(files, file));
    return inFile(file, () => generate(level, graph, { seed, constraint, progress }));
  },
});

export const generatorFilters: readonly Filter[] = [generateFilter];
