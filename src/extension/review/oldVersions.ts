import { join } from 'node:path';
import * as vscode from 'vscode';
import { formatOfFile } from '../../core/model/documents';
import { writeDocument } from '../../core/records';
import { decodeText, encodeText } from '../../core/base';
import { formerPaths, textUnderFormerPath } from '../../node/review/formerPaths';
import { Snapshots } from '../../node/review/snapshots';
import { pathOf } from '../projects';
import type { Feature, Services } from '../services';
import { nameOf } from './documents';
import { gitBeside, textAt } from './repositories';

export const OLD_VERSION_SCHEME = 'hillfort-version';

type Source = { readonly commit: string } | { readonly snapshot: number };

/** It says all that is needed to read the version, so its tab outlives a reload of the window. */
export const oldVersionUri = (file: vscode.Uri, source: Source): vscode.Uri =>
  file.with({ scheme: OLD_VERSION_SCHEME, query: JSON.stringify(source) });

export const snapshotsOf = ({ context }: Services, file: vscode.Uri): Snapshots =>
  new Snapshots(join(context.globalStorageUri.fsPath, 'autosaves'), pathOf(file));

/** In a commit from before the file was added, it is empty. */
export async function readOldVersion(services: Services, uri: vscode.Uri): Promise<string> {
  const source = JSON.parse(uri.query) as Source;
  if ('snapshot' in source) return snapshotsOf(services, uri).read(Number(source.snapshot));
  const format = formatOfFile(uri.path)!;
  const text = await textAt(uri, source.commit);
  if (text !== undefined) return text;
  const git = await gitBeside(uri);
  const bytes = await textUnderFormerPath(git, source.commit, await formerPaths(git, nameOf(uri)));
  return bytes ? decodeText(bytes) : writeDocument(format, format.empty);
}

function refuse(): never {
  throw vscode.FileSystemError.NoPermissions('An old version is read-only.');
}

/** Lets commits and autosaves be opened like files, and so be shown in a diff. */
export const oldVersions: Feature = (services) => [
  vscode.workspace.registerFileSystemProvider(
    OLD_VERSION_SCHEME,
    {
      readFile: async (uri) => encodeText(await readOldVersion(services, uri)),
      stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: 0 }),
      readDirectory: () => [],
      watch: () => vscode.Disposable.from(),
      onDidChangeFile: () => vscode.Disposable.from(),
      createDirectory: refuse,
      writeFile: refuse,
      delete: refuse,
      rename: refuse,
    },
    { isReadonly: true, isCaseSensitive: true },
  ),
];
