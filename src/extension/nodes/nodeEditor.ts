import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import { graphFormatOf } from '../../core/model/nodes';
import { readRecordText } from '../../core/records';
import { RecordSession } from '../editors/recordSession';
import { command, type Feature, type Services } from '../services';

async function openGraph({ editors }: Services): Promise<void> {
  const beside = editors.active?.editor === 'nodes' ? editors.active.document.uri : undefined;
  const [uri] =
    (await vscode.window.showOpenDialog({
      title: 'Open Script or Generator',
      defaultUri: beside?.scheme === 'file' ? vscode.Uri.joinPath(beside, '..') : undefined,
      filters: { 'Scripts and generators': ['json'] },
    })) ?? [];
  if (!uri) return;
  if (!/\.(script|generator)\.json$/i.test(uri.path)) {
    throw new InputError('Choose a file whose name ends in .script.json or .generator.json.', {
      file: uri.fsPath,
    });
  }
  await editors.open('nodes', uri, { preview: false });
}

export const nodeEditor: Feature = (services) => [
  services.editors.register(
    'nodes',
    (document, views, log) =>
      new RecordSession(
        readRecordText(graphFormatOf(document.uri.path), document.getText()),
        document,
        views,
        log,
      ),
  ),
  command('openGraph', () => openGraph(services)),
];
