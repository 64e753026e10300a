// Installs the dependencies if they are missing or out of date, then runs a script.
// It imports nothing but Node, so that every npm command works on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function isInstalled() {
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const [wanted, present] = ['package-lock.json', 'node_modules/.package-lock.json'].map(
    (file) => JSON.parse(readFileSync(file, 'utf8')).packages,
  );
  return Object.entries(wanted).every(
    ([path, { version, optional }]) =>
      path === '' || optional || present[path]?.version === version,
  );
}

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

// An npm that runs this, as in `npm install --global .`, hands down its settings. These undo them.
const HERE = ['--prefix=.', '--global=false', '--location=project', '--include=dev'];

if (!isInstalled())
  run('npm', ['ci', '--ignore-scripts', ...HERE], { shell: process.platform === 'win32' });
run(process.execPath, ['--import', 'tsx', ...process.argv.slice(2)]);
