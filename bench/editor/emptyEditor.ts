import { join } from 'node:path';
import { startCodeServer } from '../../scripts/tools/codeServer.mjs';
import { folderWith, writeFiles } from '../../test/support/files';

export const EMPTY_EDITOR_COMMAND = 'Empty Editor: Do Nothing';

const MANIFEST = {
  name: 'empty',
  publisher: 'bench',
  version: '1.0.0',
  engines: { vscode: '^1.90.0' },
  main: 'main.js',
  contributes: {
    // Without a language of its own, the file would also start VS Code's JSON server.
    languages: [{ id: 'level', extensions: ['.level.json'] }],
    commands: [{ command: 'empty.nothing', title: EMPTY_EDITOR_COMMAND }],
    customEditors: [
      { viewType: 'empty', displayName: 'Empty', selector: [{ filenamePattern: '*.level.json' }] },
    ],
  },
};

const MAIN = `exports.activate = () =>
  require('vscode').window.registerCustomEditorProvider('empty', {
    resolveCustomTextEditor(document, { webview }) {
      webview.options = { enableScripts: true };
      webview.html = '<body id="empty"></body>';
    },
  });`;

/** A VS Code without Hillfort, in which a level opens in a custom editor that shows nothing. */
export function startEmptyEditor(): ReturnType<typeof startCodeServer> {
  const home = folderWith({}, 'home');
  writeFiles(join(home, 'extensions/bench.empty-1.0.0'), {
    'package.json': JSON.stringify(MANIFEST),
    'main.js': MAIN,
  });
  const settings = {
    'workbench.reduceMotion': 'on',
    'workbench.quickOpen.closeOnFocusLost': false,
  };
  return startCodeServer({ home, settings, vsix: undefined, password: undefined });
}
