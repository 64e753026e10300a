import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { baseName, InputError, joinPath, type Vec3 } from '../core/base';
import { CONFIG_FILE } from '../core/model/config';
import { LINK_VARIABLE, START_VARIABLE } from '../core/io/link';
import type { Project } from '../core/io/project';
import { writeDerived } from './disk';

const LEVEL = '${level}';

/** What a game gets in its environment. */
export interface GameLink {
  /** Of the live link. */
  readonly url?: string;
  readonly start?: Vec3;
}

/**
 * Writes a snapshot of a level and starts the team's own game on it. The command comes from the
 * project, so it runs only if that is trusted, and as an argument list that no shell ever reads.
 */
export async function launchOwnGame(
  { root, catalog }: Project,
  level: { file: string; text: string },
  isTrusted: boolean,
  { url, start }: GameLink = {},
): Promise<ChildProcessWithoutNullStreams> {
  const command = catalog.config.game?.command;
  if (!isTrusted) throw new InputError("The game's command runs only in a trusted workspace.");
  if (!command) {
    throw new InputError(
      `There is no game to launch. Add one such as "game": {"command": ["./game", "${LEVEL}"]}.`,
      { file: CONFIG_FILE },
    );
  }
  // Inside the project, so that a loader finds its doodads, Objects and scripts from there.
  const folder = joinPath(root, '.hillfort');
  const snapshot = joinPath(folder, baseName(level.file));
  await writeDerived(joinPath(folder, '.gitignore'), '*\n');
  await writeDerived(snapshot, level.text);
  const words = command.some((word) => word.includes(LEVEL)) ? command : [...command, LEVEL];
  const [program, ...args] = words.map((word) => word.replaceAll(LEVEL, () => snapshot));
  // One that is undefined is left out, even if the editor itself was started with it.
  const env = { ...process.env, [LINK_VARIABLE]: url, [START_VARIABLE]: start?.join(' ') };
  const game = spawn(program, args, { cwd: root, env, shell: false });
  return new Promise((resolve, reject) => {
    game.once('spawn', () => resolve(game));
    game.once('error', ({ message }) =>
      reject(
        new InputError(`The game "${program}" could not be started (${message}).`, {
          file: CONFIG_FILE,
        }),
      ),
    );
  });
}
