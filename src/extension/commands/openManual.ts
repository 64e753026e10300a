import * as vscode from 'vscode';
import { command, type Feature } from '../services';

export const openManual: Feature = ({ context }) => [
  command('openManual', () =>
    vscode.commands.executeCommand(
      'markdown.showPreview',
      vscode.Uri.joinPath(context.extensionUri, 'dist', 'manual.md'),
    ),
  ),
];
