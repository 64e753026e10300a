import * as vscode from 'vscode';
import { InputError, MAX_EDITOR_BYTES, megabytes } from '../../core/base';
import { levelFormat, withRootRecord, type Level } from '../../core/model/level';
import { foldersOf } from '../../core/model/config';
import type { Project } from '../../core/io/project';
import { writeDocument } from '../../core/records';
import { writeAtomically } from '../../node/disk';
import type { Services } from '../services';
import { askFileName, type NewFile } from './askFileName';

export const askLevelName = (
  project: Project,
  title: string,
  suggestion: string,
): Promise<NewFile | undefined> =>
  askFileName(project, {
    title,
    noun: 'level',
    suggestion,
    folder: foldersOf(project.catalog.config).levels,
    suffix: '.level.json',
  });

export function createLevelFile(services: Services, file: NewFile, level: Level): Promise<void> {
  const settings = { ...(level.root.get('settings') as object), name: file.name };
  const text = writeDocument(levelFormat, withRootRecord(level, 'settings', settings));
  return writeLevelFile(services, file, text);
}

/** Writes a new level and opens it, unless VS Code could not edit a file of its size. */
export async function writeLevelFile(
  { editors }: Services,
  { path }: NewFile,
  text: string,
): Promise<void> {
  if (text.length > MAX_EDITOR_BYTES) {
    throw new InputError(
      `This level would take ${megabytes(text.length)}, and VS Code can edit ${megabytes(MAX_EDITOR_BYTES)} at most. Choose a smaller size.`,
    );
  }
  await writeAtomically(path, text);
  await editors.open('level', vscode.Uri.file(path), { preview: false });
}
