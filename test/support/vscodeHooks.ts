import { resolve } from 'node:path';
import { launchBrowser } from '../../scripts/tools/browser.mjs';
import { startCodeServer } from '../../scripts/tools/codeServer.mjs';
import { folderWith } from './files';

/** One code-server with the packaged extension, and one browser, shared by a whole run. */
export const shared = (globalThis.hillfortTestRun ??= {
  home: undefined,
  server: undefined,
  browser: undefined,
  windows: new Set(),
});

const failedFiles = new Set();

export const mochaHooks = {
  async beforeAll() {
    const settings = {
      'hillfort.quality': 'low',
      'workbench.reduceMotion': 'on',
      'editor.cursorBlinking': 'solid',
      'files.simpleDialog.enable': true,
      // A webview that has just loaded takes the focus, at a moment that a test cannot know.
      'workbench.quickOpen.closeOnFocusLost': false,
    };
    shared.home = folderWith({}, 'home');
    [shared.server, shared.browser] = await Promise.all([
      startCodeServer({ home: shared.home, vsix: resolve('hillfort.vsix'), settings }),
      launchBrowser(),
    ]);
  },

  /** A file's tests build on each other, so after a failure the rest would only wait in vain. */
  beforeEach() {
    if (failedFiles.has(this.currentTest.file)) this.skip();
  },

  async afterEach() {
    if (this.currentTest.state !== 'failed') return;
    failedFiles.add(this.currentTest.file);
    for (const window of shared.windows) {
      await window
        .screenshot(`failed-${this.currentTest.title.replace(/\W+/g, '-').slice(0, 50)}`)
        .catch(() => undefined);
      if (window.errors.length > 0) console.log(window.errors.join('\n'));
    }
  },

  async afterAll() {
    await shared.browser?.close();
    shared.server?.stop();
  },
};
