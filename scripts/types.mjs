// Writes the type declarations of the package's entries to dist/types. It has no dependencies,
// so the declarations that ours import from libraries are copied in beside them.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { ENTRIES } from './entries.mjs';
import { libraryOf } from './notices.mjs';

const SOURCES = Object.values(ENTRIES).map(({ web, node }) => resolve(web ?? node));
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const options = {
  ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  types: [],
  noEmit: false,
  noCheck: true,
  incremental: false,
  declaration: true,
  emitDeclarationOnly: true,
  stripInternal: true,
};
const program = ts.createProgram(SOURCES, options);

function declarationsOf(file) {
  if (/\.d\.m?ts$/.test(file)) return readFileSync(file, 'utf8');
  let text;
  const { diagnostics } = program.emit(
    program.getSourceFile(file),
    (_, emitted) => (text = emitted),
  );
  if (text === undefined)
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  return text;
}

function targetOf(file) {
  const [folder, name] = libraryOf(file) ?? [];
  const path = folder ? join('libraries', name, relative(folder, file)) : relative('src', file);
  return join('dist/types', path.replace(/(\.d)?\.m?ts$/, '.d.ts'));
}

/** The quoted module names in a node's imports, exports and `import()` types. */
function specifiersIn(node) {
  const found = [node.moduleSpecifier ?? (ts.isImportTypeNode(node) && node.argument.literal)];
  node.forEachChild((child) => void found.push(...specifiersIn(child)));
  return found.filter(Boolean);
}

const resolveImport = (name, file) =>
  ts.resolveModuleName(name, file, options, ts.sys).resolvedModule.resolvedFileName;

/** The module that has a name which a file imports. An entry of core would bring its whole folder. */
function moduleOf(file, specifier, name) {
  const entry = resolveImport(specifier, file);
  if (!/src\/core\/.*index\.ts$/.test(entry)) return specifier;
  const { moduleSpecifier } = program
    .getSourceFile(entry)
    .statements.find(({ exportClause }) =>
      exportClause.elements.some((each) => each.name.text === name),
    );
  return specifier + moduleSpecifier.text.slice(1);
}

const withoutEntries = (file, text) =>
  text
    .replace(
      /^((?:import|export)(?: type)?) \{ ([^}]+) \} from ['"](\..*)['"];$/gm,
      (_, verb, names, from) =>
        names
          .split(', ')
          .map(
            (each) =>
              `${verb} { ${each} } from '${moduleOf(file, from, /^(?:type )?(\w+)/.exec(each)[1])}';`,
          )
          .join('\n'),
    )
    .replace(
      /import\("(\.[^"]*)"\)\.(\w+)/g,
      (_, from, name) => `import("${moduleOf(file, from, name)}").${name}`,
    );

const files = new Set(SOURCES);
for (const file of files) {
  const target = targetOf(file);
  let text = declarationsOf(file);
  if (!libraryOf(file)) text = withoutEntries(file, text);
  const parsed = ts.createSourceFile(target, text, ts.ScriptTarget.Latest);
  // Node's own resolution wants each import to be a path with its extension. A game has its own three.js.
  for (const { text: name, pos, end } of specifiersIn(parsed).reverse()) {
    if (name === 'three') continue;
    const imported = resolveImport(name, file);
    const path = relative(dirname(target), targetOf(imported)).replaceAll('\\', '/');
    text = `${text.slice(0, pos)} './${path.replace(/\.d\.ts$/, '.js')}'${text.slice(end)}`;
    files.add(imported);
  }
  // A game should not have to change its own `lib` setting for this.
  if (text.includes('Symbol.dispose')) text = `/// <reference lib="esnext.disposable" />\n${text}`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text);
}

for (const [folder, name] of new Map([...files].map(libraryOf).filter(Boolean))) {
  for (const licence of readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file)))
    cpSync(join(folder, licence), join('dist/types/libraries', name, licence));
}
