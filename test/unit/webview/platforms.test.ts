import assert from 'node:assert/strict';
import { keysOf, labelOn } from '../../../src/core/edit/actions/keys';
import { actionOf } from '../../../src/core/edit/actions/registry';
import { actionContribution } from '../../../src/extension/manifest/actions';
import { runInTerminal } from '../../../src/node/terminalProcess';
import { keepKeyInField, shortcutKey, undoDirectionOf } from '../../../webview/controls/keyboard';

const AGENTS = {
  mac: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)',
  windows: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)',
};

/** What a key does in a text field on a system: who gets it, or the editing command that it runs. */
function pressInField(system, event) {
  let outcome = 'VS Code';
  const before = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
  const value = { userAgent: AGENTS[system] };
  Object.defineProperty(globalThis, 'navigator', { value, configurable: true });
  globalThis.document = { execCommand: (command) => (outcome = command) };
  try {
    keepKeyInField({ ...event, preventDefault() {}, stopPropagation: () => (outcome = 'field') });
  } finally {
    delete globalThis.document;
    delete globalThis.navigator;
    if (before) Object.defineProperty(globalThis, 'navigator', before);
  }
  return outcome;
}

describe('a text field', () => {
  it('selects, undoes and redoes by itself on macOS, and leaves saving and pasting to VS Code', () => {
    const cmd = (key, shiftKey) => pressInField('mac', { key, metaKey: true, shiftKey });
    assert.deepEqual(
      [cmd('a'), cmd('z'), cmd('z', true), cmd('ArrowLeft'), cmd('s'), cmd('v')],
      ['selectAll', 'undo', 'redo', 'field', 'VS Code', 'VS Code'],
    );
    assert.equal(pressInField('mac', { key: 'a', ctrlKey: true }), 'field', 'start of line');
  });

  it('keeps Ctrl+A, Ctrl+Z and AltGr on Windows, in any script', () => {
    const ctrl = (key, code, altKey) =>
      pressInField('windows', { key, code, ctrlKey: true, altKey });
    assert.deepEqual(
      [ctrl('a', 'KeyA'), ctrl('я', 'KeyZ'), ctrl('µ', 'KeyM', true), ctrl('ы', 'KeyS')],
      ['field', 'field', 'field', 'VS Code'],
    );
  });
});

describe("a shortcut's key", () => {
  it('goes by its place on Cyrillic, Greek and Hebrew layouts', () => {
    for (const [key, code, meant] of [
      ['з', 'KeyP', 'p'],
      ['М', 'KeyV', 'v'],
      ['ю', 'Period', '.'],
      ['ρ', 'KeyR', 'r'],
      ['ב', 'KeyC', 'c'],
    ])
      assert.equal(shortcutKey({ key, code }), meant);
    assert.equal(
      undoDirectionOf({ key: 'Я', code: 'KeyZ', ctrlKey: true, shiftKey: true }),
      'redo',
    );
  });

  it('goes by its character on French, German and Dvorak layouts', () => {
    for (const [key, code] of [
      ['z', 'KeyW'],
      ['y', 'KeyZ'],
      ['.', 'KeyE'],
      ['ö', 'Semicolon'],
      ['Enter', 'Enter'],
    ])
      assert.equal(shortcutKey({ key, code }), key);
  });
});

describe('the default keys', () => {
  const { keybindings } = actionContribution;
  const matching = (system, pattern) =>
    keybindings.filter((binding) => pattern.test(binding[system])).map(({ command }) => command);

  it('open no menu on Windows', () => {
    assert.deepEqual(matching('key', /^(shift\+)?alt\+(shift\+)?[fesvgrth]$/), []);
  });

  it("are on a Mac's keyboard, and are not the system's own", () => {
    assert.deepEqual(matching('mac', /insert|delete|ctrl|^cmd\+[hmqw`]$/), []);
  });

  it('name punctuation by its place, which is the same on every layout', () => {
    for (const system of ['key', 'mac']) {
      assert.deepEqual(matching(system, /(^|\+)\W$/), []);
      assert.deepEqual(matching(system, /^\[BracketLeft\]$/), ['hillfort.brush.smaller']);
    }
  });

  it('do not clash on a Mac where they do not elsewhere', () => {
    const distinct = (system) => new Set(keybindings.map((each) => each[system] + each.when)).size;
    assert.equal(distinct('mac'), distinct('key'));
  });

  it("are shown in each keyboard's own words", () => {
    const shown = (id) => ['pc', 'mac'].map((keyboard) => keysOf(actionOf(id), keyboard));
    assert.deepEqual(shown('addEntity'), ['Insert', 'I']);
    assert.deepEqual(shown('delete'), ['Delete', 'Backspace']);
    assert.deepEqual(shown('showAll'), ['Ctrl+H', 'Option+H']);
    assert.deepEqual(shown('paste'), ['Ctrl+V', 'Cmd+V']);
    assert.deepEqual(shown('brush.larger'), [']', ']']);
    assert.equal(labelOn('mac', 'Ctrl+Y'), 'Shift+Cmd+Z');
  });
});

describe("a task's process", () => {
  async function run(source, program = process.execPath) {
    let printed = '';
    const running = new AbortController();
    const write = (text) => (printed += text).includes('waiting') && running.abort();
    const command = { program, args: ['-e', source], env: { WORD: 'gate' } };
    return [await runInTerminal(command, write, running.signal), printed];
  }

  it('prints with no console, as Code.exe must, and gives its exit code', async () => {
    const source =
      'console.error(`${process.env.WORD}\\n${!process.stderr.isTTY}`); process.exitCode = 3';
    assert.deepEqual(await run(source), [3, 'gate\r\ntrue\r\n']);
  });

  it('fails when it is stopped or cannot start', async () => {
    assert.deepEqual(await run('console.log("waiting"); setInterval(Date, 99)'), [
      1,
      'waiting\r\n',
    ]);
    const [code, printed] = await run('', 'no-such-program');
    assert.notEqual(code, 0);
    assert.match(printed, /no-such-program/);
  });
});
