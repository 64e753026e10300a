// npm runs this when it packs Hillfort, installs it from Git, or installs its dependencies here.
await import('../esbuild.mjs');

// Only a package needs type declarations, and they are slow to make.
const { INIT_CWD, npm_command: command } = process.env;
const isCheckout = INIT_CWD === process.cwd() && (command === 'install' || command === 'ci');
if (!isCheckout) await import('./types.mjs');
