import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';

/** Until the bundle has drawn something, and takes this away. */
const sketchStyle = (png: Uint8Array): string => `<style id="sketch">
      html:root { height: 100%; background: center / cover url(data:image/png;base64,${Buffer.from(png).toString('base64')}); }
      html > body { background: none; }
      html::after {
        content: 'Opening…'; position: fixed; top: 48px; left: 50%; translate: -50%;
        padding: 7px 12px; border-radius: 4px; font: var(--vscode-font-size) var(--vscode-font-family);
        color: var(--vscode-foreground); background: var(--vscode-editorWidget-background);
      }
    </style>`;

/**
 * Keeps the host's messages until the bundle can take them. A tab that is moved to another window
 * loads the same page again, and by then its sketch may be out of date.
 */
const prelude = (page: string): string => `
      var vsCodeApi = acquireVsCodeApi(), earlyMessages = [];
      onmessage = (event) => earlyMessages.push(event);
      if (vsCodeApi.getState()?.page === '${page}') document.getElementById('sketch')?.remove();
      vsCodeApi.setState({ page: '${page}' });`;

/** Loads one of the bundles in `dist/webview` into a webview. `sketch` is a PNG to show meanwhile. */
export function showPage(
  webview: vscode.Webview,
  extension: vscode.Uri,
  bundle: string,
  sketch?: Uint8Array,
): void {
  const folder = vscode.Uri.joinPath(extension, 'dist', 'webview');
  // The project's files are not served: they are read through the host, which confines them.
  webview.options = {
    enableScripts: true,
    localResourceRoots: [folder, vscode.Uri.joinPath(extension, 'dist', 'physics')],
  };
  const url = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const nonce = randomBytes(16).toString('hex');
  const own = webview.cspSource;
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'wasm-unsafe-eval' ${own}`,
    'worker-src blob:',
    `connect-src ${own} blob: data:`,
    `img-src ${own} blob: data:`,
    `font-src ${own}`,
    `style-src ${own} 'unsafe-inline'`,
  ];
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    ${sketch ? sketchStyle(sketch) : ''}
    <script nonce="${nonce}">${prelude(nonce)}</script>
    <link rel="stylesheet" href="${url(`${bundle}.css`)}">
  </head>
  <body data-bundles="${url('')}">
    <script type="module" nonce="${nonce}" src="${url(`${bundle}.js`)}"></script>
  </body>
</html>`;
}
