/**
 * What the package exports as `hillfort/NAME`, each of which also has a key in the `exports` of
 * package.json. `web` is bundled for any host as dist/NAME.js, and `node` as dist/NAME.node.js.
 * The declarations are those of `web`, or else of `node`, at the same path below dist/types.
 */
export const ENTRIES = {
  edit: { node: 'src/api/edit/index.ts' },
  plugin: { web: 'src/api/plugin/index.ts' },
  runtime: { web: 'src/runtime/index.ts', node: 'src/node/runtime.ts' },
  three: { web: 'src/three/index.ts' },
};

/** The entries for `web` or `node`, as esbuild's `entryPoints`. */
export const entryPointsFor = (host) =>
  Object.fromEntries(
    Object.entries(ENTRIES)
      .filter(([, sources]) => host in sources)
      .map(([name, sources]) => [host === 'node' ? `${name}.node` : name, sources[host]]),
  );
