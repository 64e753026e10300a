import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const STATEMENT = /^(import|export) \{([^}]+)\} from '(\.[^']*)';$/gm;

/** The values in a list such as `a, type B, c as d`, each with the name that it is exported by. */
const valuesIn = (list) =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '' && !item.startsWith('type '))
    .map((item) => ({ item, name: item.split(' ')[0] }));

function withoutIndex(file, statement, verb, list, from) {
  const index = join(dirname(file), from, 'index.ts');
  if (!from.includes('core/') || !existsSync(index)) return statement;
  const homes = new Map(
    [...readFileSync(index, 'utf8').matchAll(STATEMENT)].flatMap(([, , exported, home]) =>
      valuesIn(exported).map(({ name }) => [name, home.slice(1)]),
    ),
  );
  return valuesIn(list)
    .map(({ item, name }) => `${verb} { ${item} } from '${from}${homes.get(name) ?? ''}';`)
    .join('\n');
}

/**
 * An esbuild plug-in that turns imports of core's index.ts files into imports of the files behind them.
 * Otherwise all that an index lists lands in the first chunk, even what is meant to load on first use.
 */
export const skipIndexes = {
  name: 'skip-indexes',
  setup(build) {
    build.onLoad(
      { filter: /[\\/](src[\\/](runtime|three)|webview)[\\/].*\.tsx?$/ },
      ({ path }) => ({
        loader: path.endsWith('x') ? 'tsx' : 'ts',
        contents: readFileSync(path, 'utf8').replace(STATEMENT, (...match) =>
          withoutIndex(path, ...match),
        ),
      }),
    );
  },
};
