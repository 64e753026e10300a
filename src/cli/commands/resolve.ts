import { InvalidArgumentError, Option, type Command } from 'commander';
import { count, inFile, InputError, readText } from '../../core/base';
import { describeConflicts, type Decision } from '../../core/review/diff';
import { readVersions, resolveText, type Choice } from '../../core/review/merge';
import { disk } from '../../node/disk';
import { editFile, type Save } from '../../node/editFile';
import { projectOfFile } from '../../node/recordFiles';
import { asLines } from '../print';

const CHOICES: Readonly<Record<Choice, string>> = {
  ours: 'Keep what the file holds.',
  theirs: "Take the other side's version.",
  both: 'Add up what both sides did to the ground.',
};
const NAMES = Object.keys(CHOICES) as Choice[];

function collectNumber(word: string, numbers: number[] = []): number[] {
  if (!/^[1-9]\d*$/.test(word)) throw new InvalidArgumentError('Give a number from the list.');
  return [...numbers, Number(word)];
}

function picked(all: readonly Decision[], numbers: readonly number[], choice: Choice): Decision[] {
  const decisions = numbers.map((number) => {
    if (number <= all.length) return all[number - 1];
    throw new InputError(`There is no conflict ${number}: the file has ${all.length}.`);
  });
  const chosen = numbers.length > 0 ? decisions : [...all];
  const unfit = chosen.find(({ canTakeBoth }) => choice === 'both' && !canTakeBoth);
  if (unfit) throw new InputError(`Only heights and paint add up, and not "${unfit.title}".`);
  return chosen;
}

function list(file: string, decisions: readonly Decision[]): void {
  const lines = decisions.flatMap(({ title, ours, theirs }, index) => [
    `${index + 1}. ${title}`,
    `    ours:   ${ours}`,
    `    theirs: ${theirs}`,
  ]);
  const { length } = decisions;
  console.log(
    asLines([`${file}: ${length > 0 ? count(length, 'conflict') : 'no conflicts'}.`, ...lines]),
  );
  if (length > 0) process.exitCode = 1;
}

async function resolveFile(
  file: string,
  numbers: readonly number[],
  choice: Choice | undefined,
  save: Save,
): Promise<void> {
  const { format, versions } = readVersions([{ name: file, text: await readText(disk, file) }]);
  const kind = { format, catalog: (await projectOfFile(file)).catalog };
  const decisions = describeConflicts(kind, versions[0].doc);
  if (!choice || decisions.length === 0) return list(file, decisions);
  const { doc, text } = inFile(file, () => {
    const ids = picked(decisions, numbers, choice).flatMap((decision) => decision.ids);
    return resolveText(kind, versions[0], ids, choice);
  });
  await save(text);
  list(file, describeConflicts(kind, doc));
}

export function addResolve(program: Command): void {
  const command = program
    .command('resolve')
    .description('List the merge conflicts of a file, or decide them. Fails while any remain.')
    .argument('<file>')
    .argument('[numbers...]', 'Which to decide, as last listed. Without any, all.', collectNumber);
  for (const name of NAMES) {
    const others = NAMES.filter((other) => other !== name);
    command.addOption(new Option(`--${name}`, CHOICES[name]).conflicts(others));
  }
  command.action(async (file: string, numbers: number[] = [], flags: Record<Choice, boolean>) => {
    const choice = NAMES.find((name) => flags[name]);
    if (!choice && numbers.length > 0) command.error('error: add --ours, --theirs or --both');
    await editFile(file, (save) => resolveFile(file, numbers, choice, save));
  });
}
