import * as vscode from 'vscode';
import { PLAYTEST_SUFFIX, writePlaytest, type Playtest } from '../../core/model/playtests';
import { foldersOf } from '../../core/model/config';
import { nameWithin, stemOf } from '../../core/base';
import { writeAtomically } from '../../node/disk';
import { showText, type View } from '../editors/view';
import type { Feature } from '../services';
import { askFileName } from '../commands/askFileName';

async function save({ project, file }: View, recording: Omit<Playtest, 'level'>): Promise<void> {
  const { tests, levels } = foldersOf(project.catalog.config);
  const target = await askFileName(project, {
    title: 'Save Run as Play-Test',
    noun: 'play-test',
    suggestion: `${stemOf(file)}-run`,
    folder: tests,
    suffix: PLAYTEST_SUFFIX,
  });
  if (!target) return;
  const level = nameWithin(levels, file, '.level.json') ?? file;
  await writeAtomically(target.path, writePlaytest({ level, ...recording }));
  await showText(vscode.Uri.file(target.path));
}

export const recordings: Feature = ({ editors }) => [
  editors.onDidCreateView((view) =>
    view.endpoint.handle({ saveRecording: (recording) => save(view, recording) }),
  ),
];
