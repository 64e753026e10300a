import * as vscode from 'vscode';
import { joinPath, pathOnDisk } from '../../core/base';
import type { Project } from '../../core/io/project';
import { disk, exists } from '../../node/disk';

export interface NewFile {
  readonly name: string;
  readonly path: string;
}

interface Question {
  readonly title: string;
  /** Such as "script". */
  readonly noun: string;
  readonly suggestion: string;
  /** Relative to the project's root. */
  readonly folder: string;
  readonly suffix: string;
}

/** Why a name cannot be a file's on every system, if so. */
export function fileNameProblem(name: string): string | undefined {
  if (name.trim() === '') return 'Enter a name.';
  const unsafe = /[\\/:*?"<>|\p{Cc}]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)$/iu.test(name.trim());
  return unsafe
    ? 'A file cannot have this name on every system. Leave out \\ / : * ? " < > | and outer dots.'
    : undefined;
}

/** Asks for the name of a new file in one of a project's folders. */
export async function askFileName(
  { root }: Project,
  { title, noun, suggestion, folder, suffix }: Question,
): Promise<NewFile | undefined> {
  const onDisk = await pathOnDisk(disk, root, folder);
  const pathFor = (name: string): string => joinPath(onDisk, name.trim() + suffix);
  const name = await vscode.window.showInputBox({
    title,
    prompt: `The name of the ${noun}`,
    value: suggestion,
    // A view that finishes loading takes the focus, which would close the question.
    ignoreFocusOut: true,
    validateInput: async (name) =>
      fileNameProblem(name) ??
      ((await exists(pathFor(name))) ? `There is a ${noun} of this name already.` : undefined),
  });
  return name === undefined ? undefined : { name: name.trim(), path: pathFor(name) };
}
