import { render } from 'preact';
import { messageOf } from '../../src/core/errors';
import { Link } from '../controls/Button';
import { Empty } from '../controls/Section';
import { host } from '../shell/host';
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
    render(
      <Empty>
        <span>The preview cannot be shown: {messageOf(error)}</span>
        <Link onClick={() => host.tell('showText')}>Edit the file as text</Link>
      </Empty>,
      document.body,
    );
    throw error;
  }
});
