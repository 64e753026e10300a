import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from './files';
import { PATIENCE, until } from './until';
import { LevelView, View } from './views';
import { shared } from './vscodeHooks';

export const FOLLOWS_SCHEME = {
  'window.autoDetectColorScheme': true,
  'workbench.preferredDarkColorTheme': 'Default Dark Modern',
  'workbench.preferredLightColorTheme': 'Default Light Modern',
};

/** A VS Code window on a folder, driven by mouse and keys. */
export class Workbench {
  /** What the extension's own pages threw or logged as errors. */
  errors = [];

  /** `settings` become the workspace's. `file` is opened at once. Close the window when done. */
  static async open(
    folder,
    { settings, file, workspace, width = 1360, height = 800, server = shared.server } = {},
  ) {
    if (settings) writeFiles(folder, { '.vscode/settings.json': JSON.stringify(settings) });
    const context = await shared.browser.newContext({
      viewport: { width, height },
      colorScheme: 'dark',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    context.setDefaultTimeout(PATIENCE);
    const window = new Workbench(await context.newPage(), folder);
    const { url, windowUrl } = server;
    await window.page.goto(
      workspace
        ? `${url}/?${new URLSearchParams({ workspace: join(folder, workspace) })}`
        : windowUrl(folder),
    );
    await window.ready();
    // Mocha has no hook for a failed `before`, where most windows are opened.
    if (file)
      await window.openFile(file).catch(async (error) => {
        await window.screenshot('failed-to-open');
        throw error;
      });
    return window;
  }

  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    this.keyboard = page.keyboard;
    this.mouse = page.mouse;
    shared.windows.add(this);
    page.on(
      'pageerror',
      (error) => /dist\/webview/.test(error.stack ?? '') && this.errors.push(error.stack),
    );
    page.on('console', (message) => {
      if (message.type() === 'error' && /dist\/webview/.test(message.location().url))
        this.errors.push(message.text());
    });
  }

  async ready() {
    await this.page.locator('.monaco-workbench .part.statusbar .statusbar-item').first().waitFor();
    await this.page
      .locator('.monaco-workbench .part.editor .editor-group-container')
      .first()
      .waitFor();
  }

  /** Until then, a file would open as text. */
  async extensionsKnown() {
    await this.search('>Hillfort: New Level', 'Hillfort: New Level', (row) =>
      row.waitFor({ timeout: 2000 }),
    );
  }

  async reload() {
    this.page.once('dialog', (dialog) => dialog.accept());
    await this.page.reload();
    await this.ready();
  }

  async close() {
    shared.windows.delete(this);
    await this.screenshot('last-window');
    await this.page.context().close();
  }

  read(file) {
    return existsSync(join(this.folder, file))
      ? readFileSync(join(this.folder, file), 'utf8')
      : undefined;
  }

  /** Saved in test-results/. A run of everything takes only those of failures, to save time. */
  async screenshot(name) {
    if (process.env.HILLFORT_SCREENSHOTS === 'failures' && !name.startsWith('failed-')) return;
    await this.page.screenshot({ path: `test-results/${name}.png` });
  }

  /** Takes one more, in the light theme and at half the width. Needs `FOLLOWS_SCHEME` as settings. */
  async screenshotBothWays(name, settled) {
    const size = this.page.viewportSize();
    for (const [colorScheme, width, suffix] of [
      ['light', size.width / 2, '-light'],
      ['dark', size.width, ''],
    ]) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.setViewportSize({ ...size, width });
      await until(async () => (await this.frames(`body.vscode-${colorScheme}`)).length > 0);
      await until(
        async () => (await this.page.locator('.part.titlebar').boundingBox()).width === width,
      );
      await settled();
      await this.screenshot(name + suffix);
    }
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget');
  }

  /** Types into Quick Open until a row matches, and hands that to `use`. */
  async search(typed, label, use) {
    const input = this.quickInput.locator('input').first();
    await until(async () => {
      if (!(await this.quickInput.isVisible())) await this.keyboard.press('F1');
      // A webview that takes the focus just now closes it, so each try is short.
      const timeout = 3000;
      await input.fill(typed === (await input.inputValue({ timeout })) ? `${typed} ` : typed, {
        timeout,
      });
      await use(this.quickInput.locator('.monaco-list-row', { hasText: label }).first());
      return true;
    });
  }

  quickOpen(typed, label) {
    return this.search(typed, label, (row) => row.click({ timeout: 8000 }));
  }

  /** Runs a command from the palette, by its title. */
  command(title) {
    return this.quickOpen(`>${title}`, title);
  }

  async openFile(file) {
    const shown = this.page.locator('.editor-instance .monaco-editor, iframe.webview');
    const isFirst = (await shown.count()) === 0 && /\.(level|script|generator)\.json$/.test(file);
    await this.extensionsKnown();
    await this.quickOpen(file, file.split('/').at(-1));
    // A new window may show the text first.
    if (isFirst) await this.page.locator('iframe.webview').first().waitFor();
  }

  /** Chooses a row of the quick pick that is showing. */
  pick(label) {
    return this.quickInput.locator('.monaco-list-row', { hasText: label }).first().click();
  }

  /** Answers a file dialog. It rewrites its input as it lists folders, and ignores keys meanwhile. */
  async chooseFile(title, path) {
    const input = this.quickInput.locator('input').first();
    const confirm = this.quickInput.getByRole('button', { name: 'OK' });
    await this.quickInput.locator('.quick-input-title', { hasText: title }).waitFor();
    await until(async () => (await input.inputValue()).startsWith('/'));
    await until(async () => {
      if (!(await confirm.isVisible())) return true;
      if ((await input.inputValue()) === path) await confirm.click({ timeout: 1000 });
      else await input.fill(path);
      await confirm.waitFor({ state: 'hidden', timeout: 700 });
    });
  }

  /** Answers the input box that shows `prompt`. */
  async answer(prompt, text) {
    await this.quickInput.getByText(prompt).first().waitFor();
    const input = this.quickInput.locator('input').first();
    await input.fill(text);
    await input.press('Enter');
  }

  /** Whether the tab in front shows unsaved changes. */
  isDirty() {
    return this.page
      .locator('.editor-group-container.active .tab.active.dirty')
      .count()
      .then(Boolean);
  }

  /** Whether VS Code keeps unsaved text with these words, which a reload would bring back. */
  hasBackupWith(words) {
    return readdirSync(join(shared.home, 'data/User/Backups'), {
      recursive: true,
      withFileTypes: true,
    })
      .filter((entry) => entry.isFile())
      .some(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8').includes(words));
  }

  async save() {
    await until(() => this.isDirty());
    await this.keyboard.press('Control+s');
    await until(async () => !(await this.isDirty()));
  }

  /** The visible webviews whose page holds a selector, from left to right. */
  async frames(selector) {
    const found = [];
    for (const frame of this.page.frames().filter((frame) => frame.parentFrame()?.parentFrame())) {
      const outer = await frame.parentFrame().frameElement();
      const box = (await outer.isVisible()) && (await outer.boundingBox());
      if (box && (await frame.locator(selector).count()) > 0) found.push({ frame, box });
    }
    return found.sort((a, b) => a.box.x - b.box.x).map(({ frame }) => frame);
  }

  async view(selector, index = 0) {
    return new View(this, await until(async () => (await this.frames(selector))[index]));
  }

  async levelView(index = 0) {
    const view = new LevelView(this, (await this.view('[data-name="tool.select"]', index)).frame);
    await view.idle();
    return view;
  }
}
