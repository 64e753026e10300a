import { execFile, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { folderWith, writeFiles } from '../files';

/** Nothing of the machine's own Git identity, configuration or repository. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_ATTR_NOSYSTEM: '1',
  XDG_CONFIG_HOME: folderWith(),
  LC_ALL: 'C',
};

export class Repository {
  /** Commits the given files to `main`. */
  constructor(files, folder = folderWith({}, 'my project')) {
    this.folder = folder;
    this.must('init', '--initial-branch=main');
    this.must('config', 'user.name', 'Test');
    this.must('config', 'user.email', 'test@example.invalid');
    this.commit(files);
  }

  spawn(program, args, options) {
    return spawnSync(program, args, { cwd: this.folder, env, encoding: 'utf8', ...options });
  }

  git(...args) {
    return this.spawn('git', args);
  }

  must(...args) {
    const { status, stdout, stderr } = this.git(...args);
    if (status !== 0) throw new Error(`git ${args.join(' ')}: ${stdout}${stderr}`);
    return stdout;
  }

  /** Resolves to the exit status, so that several repositories can work at once. */
  start(...args) {
    return new Promise((done) =>
      execFile('git', args, { cwd: this.folder, env }, (error) => done(error?.code ?? 0)),
    );
  }

  setUp(cli = resolve('dist/cli.js')) {
    return this.spawn(process.execPath, [cli, 'git-setup']);
  }

  commit(files, message = 'Work') {
    writeFiles(this.folder, files);
    this.must('add', '--all');
    this.must('commit', '--allow-empty', '--message', message);
  }

  /** Commits to a new branch and to this one, and merges the new one in. */
  merge(ours, theirs) {
    const branch = `theirs-${(this.merges = (this.merges ?? 0) + 1)}`;
    this.must('checkout', '-b', branch);
    this.commit(theirs);
    this.must('checkout', '-');
    this.commit(ours);
    return this.git('merge', '--no-edit', branch);
  }

  /** Makes many branches of one commit each off `main`, in one process. */
  importBranches(file, textsByBranch) {
    const commits = Object.entries(textsByBranch).map(
      ([branch, text]) =>
        `commit refs/heads/${branch}\ncommitter Test <test@example.invalid> 0 +0000\ndata 0\n` +
        `from refs/heads/main^0\nM 100644 inline ${file}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
    );
    const { status, stderr } = this.spawn('git', ['fast-import'], { input: commits.join('') });
    if (status !== 0) throw new Error(stderr);
  }
}
