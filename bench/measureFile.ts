// Measures the rows of one file, and sends each result to bench/main.ts.
import type { Row } from './measure';
import { resultOf } from './results';

const { rows } = (await import(process.argv[2])) as { rows: Row[] };
for (const row of rows) {
  const result = await resultOf(row);
  await new Promise((sent) => process.send!(result, sent));
}
process.disconnect();
