import { registryList } from '../base/registry';
import type { Project } from '../io/project/project';
import type { Heading } from '../model/catalog/projectPlugins';
import type { Level } from '../model/level/level';

/** An edit of the selected entities, which needs no view. */
export interface LevelCommand extends Heading {
  run(
    level: Level,
    selection: readonly string[],
    project: Pick<Project, 'files' | 'catalog'>,
  ): Promise<Level>;
}

/** Only plug-ins have these. The editor's own commands are its actions. */
export const levelCommands = registryList<LevelCommand>('commands', ({ id }) => id, []);
