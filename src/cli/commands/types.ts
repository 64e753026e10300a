import { relative } from 'node:path';
import type { Command } from 'commander';
import {
  decodeText,
  InputError,
  joinPath,
  withPlace,
  withSlashes,
  type Registry,
} from '../../core/base';
import {
  cHeaderOf,
  readProjectTypes,
  typescriptOf,
  USUAL_PREFIX,
  type ProjectTypes,
} from '../../core/io/codegen';
import { isProjectRoot, type Project } from '../../core/io/project';
import { CONFIG_FILE } from '../../core/model/config';
import { disk, exists, isFolder, writeAtomically } from '../../node/disk';
import { projectOfFile } from '../../node/recordFiles';
import { checkFiles } from '../checkFiles';

interface Flags {
  readonly output: string;
  readonly prefix: string;
  readonly check?: boolean;
}

function generatorFor({ output, prefix }: Flags): ((types: ProjectTypes) => string) | undefined {
  if (/\.(h|hpp)$/i.test(output)) return (types) => cHeaderOf(types, prefix);
  const isDeclarationFile = /\.d\.[cm]?ts$/i.test(output);
  if (/\.[cm]?ts$/i.test(output)) return (types) => typescriptOf(types, { isDeclarationFile });
}

/** A declaration with an error would be left out, or come out as another type. */
async function soundProject(folder: string, registry: Registry): Promise<Project> {
  const project =
    (await isFolder(folder)) && (await projectOfFile(joinPath(folder, '_'), registry));
  if (!project || !(await isProjectRoot(disk, project.root)))
    throw new InputError('This is not a folder in a Hillfort project.', { file: folder });
  const config = withSlashes(relative('.', joinPath(project.root, CONFIG_FILE)));
  const [result] = (await exists(config)) ? await checkFiles([config], Infinity, registry) : [];
  const errors = (result?.problems ?? []).filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return project;
  throw new InputError(errors.map((error) => withPlace(error, error.message)).join('\n'));
}

export function addTypes(program: Command, registry: Registry): void {
  program
    .command('types')
    .description("Write TypeScript or C for the project's components, choices, events and names.")
    .argument('[folder]', 'A folder in the project.', '.')
    .requiredOption('-o, --output <file>', 'The .ts or .h file to write.')
    .option('--prefix <name>', 'What the names in a C header start with.', USUAL_PREFIX)
    .option('--check', 'Change nothing, and fail if the file is out of date.')
    .action(async (folder: string, flags: Flags, command: Command) => {
      const { output: file, check } = flags;
      const generate =
        generatorFor(flags) ?? command.error('error: the output must be a .ts or .h file.');
      const code = generate(await readProjectTypes(await soundProject(folder, registry)));
      const old = await disk.read(file);
      // Git may have changed its line ends. A file that is left alone makes no build start again.
      if (old && decodeText(old).replaceAll('\r\n', '\n') === code)
        return console.log(`${file} is up to date`);
      if (check) {
        const state = old ? 'out of date' : 'missing';
        throw new InputError(`The file is ${state}. Run this again without --check.`, { file });
      }
      await writeAtomically(file, code);
      console.log(`Wrote ${file}`);
    });
}
