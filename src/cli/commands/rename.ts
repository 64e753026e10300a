import { Argument, type Command } from 'commander';
import { count, joinPath } from '../../core/base';
import { openProjectOf } from '../../core/io/project';
import { planRenameOf, ReferenceIndex, RENAMABLE } from '../../core/review/references';
import { applyPlan } from '../../node/applyPlan';
import { corePath, disk } from '../../node/disk';

interface Options {
  readonly project: string;
  readonly dryRun?: boolean;
}

export function addRename(program: Command): void {
  program
    .command('rename')
    .description('Rename or move something, and every reference to it in the project.')
    .addArgument(new Argument('<kind>', 'What it is.').choices(Object.keys(RENAMABLE)))
    .argument('<old>', 'Its name. A variable is TYPE.NAME or SCRIPT.NAME, and an entity LEVEL:ID.')
    .argument('<new>', 'Its new name. A file is named by its path in the project.')
    .option('--project <folder>', 'A folder in the project.', '.')
    .option('--dry-run', 'List what would change, and change nothing.')
    .action(async (kind: string, from: string, to: string, options: Options) => {
      const project = await openProjectOf(disk, joinPath(corePath(options.project), 'any'));
      const plan = await planRenameOf(new ReferenceIndex(project), kind, from, to);
      if (!options.dryRun) await applyPlan(project.root, plan);
      const [edited, moved] = options.dryRun ? ['Would edit', 'Would move'] : ['Edited', 'Moved'];
      for (const { file, references } of plan.files)
        console.log(`${edited} ${file}: ${count(references, 'name')}`);
      for (const move of plan.moves) console.log(`${moved} ${move.from} to ${move.to}`);
    });
}
