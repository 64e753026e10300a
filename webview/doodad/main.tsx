import { render } from 'preact';
import { showFailure } from '../shell/failure';
import { openView } from '../shell/view';
import { App } from './App';
import { XmlEditor } from './editor';
import { Preview } from './preview';

openView((opening) => {
  try {
    const editor = new XmlEditor(opening);
    const preview = new Preview(editor, opening.preferences.quality);
    // The browser tests look at these, and act only by mouse and keys.
    Object.assign(window, { hillfort: { editor, preview } });
    render(<App editor={editor} preview={preview} />, document.body);
  } catch (error) {
    showFailure('The preview', error);
    throw error;
  }
});
