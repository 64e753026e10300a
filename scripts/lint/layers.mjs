// An ESLint rule for the layout that docs/architecture.md describes.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import ts from 'typescript';

/** Each imports only those before it. The registry and the protocol stand above them all. */
const LAYERS = ['base', 'records', 'model', 'scene', 'edit', 'io', 'review'];
/** These have one entry. The other layers have one for each of their folders. */
const WHOLE = ['base', 'records', 'registry', 'protocol'];

const isInCore = (path) => path.startsWith('src/core/');
const layerOf = (path) => path.split('/')[2];
const rankOf = (path) => LAYERS.indexOf(layerOf(path)) + 1 || Infinity;
const entryOf = (path) => path.split('/', WHOLE.includes(layerOf(path)) ? 3 : 4).join('/');
const targetOf = (file, specifier) => posix.join(posix.dirname(file), specifier);
const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory();

/** The two sibling folders that an import leads from and to, if it crosses between any. */
function crossing(file, target) {
  const from = posix.dirname(file).split('/');
  const to = (isFolder(target) ? target : posix.dirname(target)).split('/');
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  if (depth === 0 || depth > to.length) return undefined;
  return [from, to].map((names) => names.slice(0, depth).join('/'));
}

/** For each folder, the siblings that it imports. */
function readFolderGraph() {
  const graph = new Map();
  for (const root of ['src', 'webview']) {
    for (const name of readdirSync(root, { recursive: true })) {
      if (!/\.tsx?$/.test(name)) continue;
      const file = posix.join(root, ...name.split(sep));
      for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
        const edge = fileName.startsWith('.') && crossing(file, targetOf(file, fileName));
        if (edge) graph.set(edge[0], (graph.get(edge[0]) ?? new Set()).add(edge[1]));
      }
    }
  }
  return graph;
}

let folderGraph;

function reaches(from, to) {
  folderGraph ??= readFolderGraph();
  const reached = new Set([from]);
  for (const folder of reached) for (const next of folderGraph.get(folder) ?? []) reached.add(next);
  return reached.has(to);
}

function problemOf(file, target, isLazy) {
  if (isInCore(file) && isInCore(target) && rankOf(target) > rankOf(file))
    return `The layer "${layerOf(file)}" must not import "${layerOf(target)}".`;
  // A lazy import names its file, so that the chunk holds no more than that needs.
  if (!isInCore(file) && isInCore(target) && !isLazy && target !== entryOf(target))
    return `Import ${entryOf(target)}, and export what you need from its index.ts.`;
  const edge = crossing(file, target);
  if (edge && reaches(edge[1], edge[0])) return `${edge.join(' and ')} import each other.`;
}

export const layers = {
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
    const check = ({ type, source }) => {
      if (!source?.value?.startsWith('.')) return;
      const message = problemOf(file, targetOf(file, source.value), type === 'ImportExpression');
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
