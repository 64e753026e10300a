// Writes the types of `hillfort/plugin` as one file, for a project that has not installed the package.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** These files hold types alone, apart from the bodies of functions that return their argument. */
const declarationsIn = (file: string): string =>
  readFileSync(file, 'utf8')
    .replace(/^(\/\/.*\n|import [^;]*;\n)/gm, '')
    .replace(/ \{\n {2}return .*\n\}/g, ';');

const body = [
  ...['src/api/plugin/define.ts', 'src/api/plugin/types.ts', 'src/runtime/plugins/types.ts'].map(
    declarationsIn,
  ),
  declarationsIn('src/api/edit/types.ts').replace(/^export /gm, ''),
  '\nexport type { Entity, Vector };\n',
].join('');

mkdirSync('dist/starter', { recursive: true });
writeFileSync(
  'dist/starter/hillfort-plugin.d.ts',
  `// Written by "Hillfort: New Plug-in". A project that installs the hillfort package can delete it.
declare module 'hillfort/plugin' {${body.replace(/^(?=.)/gm, '  ')}}\n`,
);
