import { signal } from '@preact/signals';
import { messageOf } from '../../src/core/base';
import { configEdits, type ConfigEdit } from '../../src/core/edit/declarations';
import type { DeclarationProblem } from '../../src/core/io/project';
import type { ProjectConfig } from '../../src/core/model/config';
import type { DeclarationRef } from '../../src/core/protocol';
import { ROOT, sameValue, valueAt, withValueAt, type Path } from '../../src/core/records';
import type { Phase } from '../controls/editable';
import { host } from '../shell/host';
import { log } from '../shell/log';

/** As the text last had it, when it was sound. */
const written = signal<ProjectConfig>({});
/** The same, with what a drag is doing to it. */
export const config = signal<ProjectConfig>({});
export const problems = signal<readonly DeclarationProblem[]>([]);
/** By its place, which a rename keeps. `isNew` puts the cursor in its name. */
export const chosen = signal<{ key: DeclarationRef['key']; at: number; isNew?: boolean }>({
  key: 'components',
  at: 0,
});

export const namesIn = (key: DeclarationRef['key']): string[] =>
  Object.keys(config.value[key] ?? {});

export function follow(next: ProjectConfig, found: readonly DeclarationProblem[]): void {
  config.value = written.value = next;
  problems.value = found;
}

const report = (error: unknown): undefined => void log('error', messageOf(error));

/** A rename that is under way. The form has the old name until it ends, and edits are made under that. */
let renaming: Promise<{ from: Path; to: string } | undefined> | undefined;

async function send(edits: readonly ConfigEdit[]): Promise<void> {
  const { from, to } = (await renaming) ?? {};
  const renamed = (path: Path): Path =>
    from && sameValue(path.slice(0, from.length), from) ? path.with(from.length - 1, to!) : path;
  await host
    .call(
      'editConfig',
      edits.map((edit) => ({ ...edit, path: renamed(edit.path) })),
    )
    .catch(report);
}

/** Sends only what differs, so that neither comments nor an edit that is still on its way are lost. */
export async function set(path: Path, value: unknown, phase: Phase = 'commit'): Promise<void> {
  const before = written.value;
  config.value = phase === 'cancel' ? before : withValueAt(before, path, value);
  if (phase !== 'commit') return;
  await send(configEdits(path, valueAt(before, path), value));
  config.value = written.value;
}

export const move = (path: Path, by: 1 | -1): void => void send([{ path, by }]);

export function rename(from: Path, to: string): void {
  const at = { table: ROOT, id: String(from[0]), path: from.slice(1) };
  renaming = host
    .call('renameDeclared', at, to)
    .then(() => ({ from, to }), report)
    .finally(() => (renaming = undefined));
}
