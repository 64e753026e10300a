import * as vscode from 'vscode';
import { formerPaths } from '../../node/review/formerPaths';
import type { Git } from '../../node/review/git';

interface Revision extends vscode.QuickPickItem {
  readonly revision?: string;
}

const RECENT = 50;
const heading = (label: string): Revision => ({ label, kind: vscode.QuickPickItemKind.Separator });

async function listed(git: Git, icon: string, ...args: string[]): Promise<Revision[]> {
  const lines = String((await git.attempt(...args)).stdout)
    .split('\n')
    .filter(Boolean);
  return lines.map((line) => {
    const [revision, ...words] = line.split('\t');
    return { revision, label: `$(${icon}) ${revision}`, description: words.join(' · ') };
  });
}

/** Offers HEAD, the file's recent commits, and the branches and tags. Anything else can be typed. */
export async function pickRevision(git: Git, file: string): Promise<string | undefined> {
  const fields = '%(refname:short)%09%(subject)%09%(creatordate:relative)';
  const [committed] = await formerPaths(git, file);
  const [commits, refs] = await Promise.all([
    listed(
      git,
      'git-commit',
      'log',
      `-${RECENT}`,
      '--format=%h%x09%s%x09%an%x09%ar',
      '--follow',
      '--',
      `:(top,literal)${committed}`,
    ),
    listed(
      git,
      'git-branch',
      'for-each-ref',
      `--count=${RECENT}`,
      '--sort=-creatordate',
      `--format=${fields}`,
    ),
  ]);
  const typed: Revision = { label: '$(edit) Another revision…', alwaysShow: true };
  const picked = await vscode.window.showQuickPick(
    [
      { revision: 'HEAD', label: '$(target) HEAD', description: 'The last commit' },
      heading('Commits of this file'),
      ...commits,
      heading('Branches and tags'),
      ...refs,
      heading(''),
      typed,
    ],
    { title: `Compare ${file} with`, matchOnDescription: true },
  );
  return picked === typed
    ? vscode.window.showInputBox({ prompt: 'A commit, branch or tag, such as HEAD~3' })
    : picked?.revision;
}
