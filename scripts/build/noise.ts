// Compiles the noise kernels. The result is committed, so a fresh clone type-checks and tests without
// a build, and the compiler is loaded only when the source has changed.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'src/core/edit/generators/noise/kernels.as';
const TARGET = 'src/core/edit/generators/noise/kernels.wasm.ts';
const OPTIONS = { optimizeLevel: 3, runtime: 'stub', enable: 'simd', initialMemory: 1 };

const source = readFileSync(SOURCE, 'utf8');
const digest = createHash('sha256')
  .update(JSON.stringify([source, OPTIONS]))
  .digest('hex')
  .slice(0, 16);

if (!existsSync(TARGET) || !readFileSync(TARGET, 'utf8').includes(digest)) {
  const { compileString } = await import('assemblyscript/asc');
  const { error, stderr, binary } = await compileString(source, OPTIONS);
  if (error) throw new Error(`${SOURCE} does not compile:\n${stderr}`);
  writeFileSync(
    TARGET,
    `// Made by scripts/build/noise.ts from kernels.as (${digest}). Do not edit.
export const KERNELS: string =
  '${Buffer.from(binary!).toString('base64')}';
`,
  );
}
