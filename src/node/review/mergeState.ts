import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MergeSide, MergeSides } from '../../core/protocol';
import { exists } from '../disk';
import type { Git } from './git';

export interface MergeState {
  /** Whether Git waits for the file to be resolved and staged. */
  readonly isUnmerged: boolean;
  /** Absent unless Git is in the middle of combining two versions. */
  readonly sides?: MergeSides;
}

/** The most recent stashes or branches that are looked through for a side. */
const MAX_SEARCHED = 20;

/** Reads what Git has under way, as it concerns one file of its folder. */
class Operation {
  constructor(
    private readonly git: Git,
    private readonly file: string,
    private readonly gitFolder: string,
  ) {}

  async sides(isUnmerged: boolean): Promise<MergeSides | undefined> {
    const rebase = await this.rebase();
    if (rebase) return rebase;
    const head = await this.ask('symbolic-ref', '--short', 'HEAD');
    const ours = await this.side(head || (await this.nameOf('HEAD')), 'HEAD');
    const against = (theirs: MergeSide, verb: string, to: string): MergeSides => ({
      title: `${verb} ${theirs.name} ${to} ${ours.name}`,
      ours,
      theirs,
    });
    const commit = async (ref: string): Promise<MergeSide> =>
      this.side(await this.nameOf(ref), ref);
    if (await this.has('MERGE_HEAD')) return against(await commit('MERGE_HEAD'), 'Merging', 'into');
    if (await this.has('CHERRY_PICK_HEAD'))
      return against(await commit('CHERRY_PICK_HEAD'), 'Cherry-picking', 'onto');
    if (await this.has('REVERT_HEAD')) {
      const reverted = await commit('REVERT_HEAD');
      return {
        ...against(reverted, 'Reverting', 'on'),
        theirs: { name: `Before ${reverted.name}` },
      };
    }
    if (!isUnmerged) return undefined;
    // A stash and a squashed merge leave no mark, but their version of the file gives them away.
    const stash = await this.withTheirVersion('stash', 'list', '--format=%gd');
    if (stash) {
      const [author, subject] = await this.lastCommit(stash);
      return {
        title: `Applying ${stash} to ${ours.name}`,
        ours,
        theirs: { name: 'Stash', author, subject },
      };
    }
    const branch = await this.withTheirVersion(
      'for-each-ref',
      '--sort=-creatordate',
      '--format=%(refname:short)',
    );
    return branch
      ? against(await this.side(branch, branch), 'Merging', 'into')
      : { ours, theirs: { name: 'Incoming' } };
  }

  /** Here Git's "ours" is the branch that is built on, and its "theirs" is the user's own work. */
  private async rebase(): Promise<MergeSides | undefined> {
    for (const folder of ['rebase-merge', 'rebase-apply']) {
      const read = (name: string): Promise<string> =>
        readFile(join(this.gitFolder, folder, name), 'utf8').then(
          (text) => text.trim(),
          () => '',
        );
      const onto = await read('onto');
      if (!onto) continue;
      const branch = /^refs\/heads\/(.+)/.exec(await read('head-name'))?.[1];
      const theirs = await this.side(branch ?? (await this.nameOf('REBASE_HEAD')), 'REBASE_HEAD');
      const ours = await this.side(await this.nameOf(onto), onto);
      return { title: `Rebasing ${theirs.name} onto ${ours.name}`, ours, theirs };
    }
    return undefined;
  }

  private async side(name: string, revision: string): Promise<MergeSide> {
    const [author, subject] = await this.lastCommit(revision, `:(literal)${this.file}`);
    return { name, author: author || undefined, subject };
  }

  private async lastCommit(revision: string, ...paths: string[]): Promise<string[]> {
    const format = ['--no-show-signature', '--format=%an%n%s'];
    return (await this.ask('log', '-1', ...format, revision, '--', ...paths)).split('\n');
  }

  /** A branch or tag that stands at a commit, or else its short hash. Local branches come first. */
  private async nameOf(revision: string): Promise<string> {
    const refs = await this.ask(
      'for-each-ref',
      `--points-at=${revision}`,
      '--format=%(if)%(symref)%(then)%(else)%(refname:short)%(end)',
    );
    return refs.split('\n')[0] || this.ask('rev-parse', '--short', revision);
  }

  /** The first of the revisions that a command lists in which the file is as on their side. */
  private async withTheirVersion(...listing: string[]): Promise<string | undefined> {
    const blobAt = (revision: string): Promise<string> =>
      this.ask('rev-parse', '--verify', '--end-of-options', `${revision}:./${this.file}`);
    const theirs = await blobAt(':3');
    const revisions = theirs ? (await this.ask(...listing)).split('\n').filter(Boolean) : [];
    for (const revision of revisions.slice(0, MAX_SEARCHED))
      if ((await blobAt(revision)) === theirs) return revision;
    return undefined;
  }

  private has(mark: string): Promise<boolean> {
    return exists(join(this.gitFolder, mark));
  }

  /** Empty if Git has no answer. */
  private async ask(...args: string[]): Promise<string> {
    return String((await this.git.attempt(...args)).stdout).trim();
  }
}

export const isUnmerged = async (git: Git, file: string): Promise<boolean> =>
  (await git.attempt('ls-files', '--unmerged', '--', `:(literal)${file}`)).stdout.length > 0;

/** `file` is a name in Git's folder. Outside a repository, nothing is under way. */
export async function mergeStateOf(git: Git, file: string): Promise<MergeState> {
  const gitFolder = String((await git.attempt('rev-parse', '--absolute-git-dir')).stdout).trim();
  if (!gitFolder) return { isUnmerged: false };
  const waits = await isUnmerged(git, file);
  return { isUnmerged: waits, sides: await new Operation(git, file, gitFolder).sides(waits) };
}
