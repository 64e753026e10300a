import { inFile, InputError, readText, type Registry } from '../core/base';
import { levelFormat, type Level } from '../core/model/level';
import { openProjectOf, type Project } from '../core/io/project';
import { readRecordText, type Doc, type RecordFormat, type RecordText } from '../core/records';
import { corePath, disk } from './disk';

const KIND_IN_NAME = /\.(level|script|generator|playtest)\.json$/i;

/** Unknown keys are allowed, so a script or a play-test would otherwise pass as an empty level. */
export function assertNamedAs({ name }: Pick<RecordFormat, 'name'>, file: string): void {
  const kind = KIND_IN_NAME.exec(file)?.[1].toLowerCase() ?? name;
  if (kind !== name)
    throw new InputError(`This is the name of a ${kind} file, and a ${name} is needed.`, { file });
}

/** Reads a record file. Its first problem, if any, is thrown with the file and line. */
export async function readRecordFile<D extends Doc>(
  format: RecordFormat<D>,
  path: string,
): Promise<RecordText<D>> {
  assertNamedAs(format, path);
  const text = await readText(disk, path);
  return inFile(path, () => readRecordText(format, text).assertSound());
}

export const readLevelFile = (path: string): Promise<RecordText<Level>> =>
  readRecordFile(levelFormat, path);

export const projectOfFile = (path: string, registry?: Registry): Promise<Project> =>
  openProjectOf(disk, corePath(path), registry);
