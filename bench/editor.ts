// Measures the packaged extension in real VS Code, on the reference level.
// Usage: npm run bench:editor [-- WORD...], where the words pick among the groups below.
import { mkdirSync } from 'node:fs';
import { mochaHooks } from '../test/support/vscodeHooks';
import { drawingRows } from './editor/drawing';
import { editingRows } from './editor/editing';
import { openingRows } from './editor/opening';
import { asTableRow, resultOf, TABLE_HEAD } from './results';

const groups = { opening: openingRows, editing: editingRows, drawing: drawingRows };
const words = process.argv.slice(2);
const chosen = Object.entries(groups).filter(
  ([name]) => words.length === 0 || words.some((word) => name.includes(word)),
);
if (chosen.length === 0) throw new Error(`The groups are ${Object.keys(groups).join(', ')}.`);

await import('../scripts/package.mjs');
mkdirSync('test-results', { recursive: true });
await mochaHooks.beforeAll();
console.log(`\n${TABLE_HEAD}`);
try {
  for (const [, rows] of chosen)
    for await (const row of rows()) console.log(asTableRow(await resultOf(row)));
} finally {
  await mochaHooks.afterAll();
}
