import { render } from 'preact';
import type { Opening } from '../../src/core/protocol';
import { orShowFailure } from '../shell/failure';
import { openView } from '../shell/view';
import { App } from './App';
import { XmlEditor } from './editor';
import { Preview } from './preview';

function start(opening: Opening): void {
  const editor = new XmlEditor(opening);
  const preview = new Preview(editor, opening.preferences.quality);
  // The browser tests look at these, and act only by mouse and keys.
  Object.assign(window, { hillfort: { editor, preview } });
  render(<App editor={editor} preview={preview} />, document.body);
}

openView(orShowFailure('The preview', start));
