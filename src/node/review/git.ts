import { execFile } from 'node:child_process';
import { InputError, MAX_FILE_BYTES } from '../../core/base';

export interface GitResult {
  readonly status: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** Git, run in one folder without a shell. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly program = 'git',
  ) {}

  /** Rejects only if Git could not be run. */
  attempt(...args: string[]): Promise<GitResult> {
    const options = { cwd: this.folder, encoding: 'buffer', maxBuffer: MAX_FILE_BYTES } as const;
    return new Promise((resolve, reject) => {
      execFile(this.program, args, options, (error, stdout, stderr) => {
        const status = error ? error.code : 0;
        if (typeof status === 'number') resolve({ status, stdout, stderr: String(stderr) });
        else reject(new InputError(`Git could not be run. Is it installed? ${error!.message}`));
      });
    });
  }

  /** What it printed, without the last line end. Its complaint, if it fails, is thrown. */
  async run(...args: string[]): Promise<string> {
    const { status, stdout, stderr } = await this.attempt(...args);
    if (status === 0) return String(stdout).replace(/\r?\n$/, '');
    const outside = /not a git repository/i.test(stderr);
    const reason = outside
      ? 'This folder is not in a Git repository. Run "git init" first.'
      : stderr.trim();
    throw new InputError(reason, { file: this.folder });
  }

  /** A file of this folder at a revision, or at a stage such as `:2`, if it is there. */
  async show(revision: string, name: string): Promise<Uint8Array | undefined> {
    const { status, stdout } = await this.attempt(
      'cat-file',
      '--filters',
      '--',
      `${revision}:./${name}`,
    );
    return status === 0 ? stdout : undefined;
  }
}
