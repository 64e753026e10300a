import { relative } from 'node:path';
import type { Command } from 'commander';
import {
  isTrustedByEnvironment,
  PLUGIN_OUTPUT,
  PluginLoader,
  TRUST_VARIABLE,
} from '../api/plugin/loader';
import { isLevelPath, joinPath, withPlace, withSlashes, type Registry } from '../core/base';
import { configOf, findProjectRoot } from '../core/io/project';
import { CONFIG_FILE } from '../core/model/config';
import { corePath, disk } from '../node/disk';
import { asLines, printable, warnAbout } from './print';

export const isTrusted = (program: Command): boolean =>
  program.opts().trust === true || isTrustedByEnvironment();

/** A project's file, as the user would name it from the working folder. */
export const shownPath = (root: string, file: string): string =>
  withSlashes(relative('.', joinPath(root, file)));

/** Adds `--trust`, and gives the registry that runs each project's plug-ins or says that it skips them. */
export function addTrust(program: Command, base: Registry): Registry {
  program.option('--trust', `Run the project's plug-ins. So does ${TRUST_VARIABLE}=1.`);
  return new PluginLoader(
    {
      isTrusted: () => isTrusted(program),
      skipped: (root, listed) =>
        warnAbout(shownPath(root, CONFIG_FILE), [
          `The project's plug-ins were skipped: ${listed.join(', ')}. Add --trust to run them.`,
        ]),
      loaded(root, problems) {
        // These fail because of them, and say so.
        if (['check', 'play'].includes(program.args[0])) return;
        for (const { file, message, ...place } of problems)
          console.error(
            printable(withPlace({ ...place, file: shownPath(root, file) }, `warning: ${message}`)),
          );
      },
      print: (text) => console.error(asLines(text.split('\n').map((line) => PLUGIN_OUTPUT + line))),
    },
    base,
  ).registry;
}

/** With the plug-ins of a file's project. It reads nothing else of that project. */
export async function registryAround(file: string, registry: Registry): Promise<Registry> {
  const path = corePath(file);
  const { plugins = [] } = await configOf(disk, path);
  return (await registry.forProject?.(await findProjectRoot(disk, path), plugins)) ?? registry;
}

/**
 * For a command whose subcommands come from plug-ins, and so must be added before its arguments are
 * read. The project is that of the level among them, or else that of the working folder.
 */
export function beforeParsing(
  program: Command,
  command: Command,
  registry: Registry,
  add: (withPlugins: Registry) => void,
): void {
  program.hook('preSubcommand', async (_, chosen) => {
    if (chosen === command)
      add(await registryAround(program.args.find(isLevelPath) ?? '_', registry));
  });
}
