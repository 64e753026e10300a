import { Type } from '@sinclair/typebox';
import { inFile } from '../../base/errors';
import { defineFilter } from '../filters/filter';
import { Seed } from '../filters/wholeTerrain';
import { readText } from '../../base/files';
import { Reference } from '../../records/schema';
import { generatorPath, readGenerator } from './readGenerator';
import { generateShared } from './shareGenerator';

export const generateFilter = defineFilter({
  id: 'generate',
  title: 'Generate',
  description: 'Runs a generator, which writes heights, water, texture layers or masks.',
  params: Type.Object({
    generator: Reference('generator', {
      description: 'A name in the generators folder, or the path of a .generator.json file.',
    }),
    seed: Seed(),
  }),
  suggest: (_, { generators }) => ({ generator: generators[0] ?? '' }),
  async run(
    level,
    { generator = '', seed },
    { catalog, files, constraint, progress, secondThread },
  ) {
    const file = generatorPath(catalog, generator);
    const graph = readGenerator(file, await readText(files, file), catalog);
    return inFile(file, () =>
      generateShared(level, graph, { seed, catalog, constraint, progress }, secondThread),
    );
  },
});
