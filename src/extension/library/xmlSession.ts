import * as vscode from 'vscode';
import { applyTextEdits, encodeText, InputError } from '../../core/base';
import { previewFile } from '../../core/io/project';
import { planXmlEdit, readXml, type XmlEdit } from '../../core/io/xml';
import type { Lock } from '../../core/protocol';
import type { Session } from '../editors/session';
import { editDocument } from '../editors/textEdits';
import type { View } from '../editors/view';
import type { Feature } from '../services';

/** An `editor.xml` or `engine.xml` that is open in at least one view. */
class XmlSession implements Session {
  /** The last text that was well-formed. */
  private text = '';
  private syntaxError?: Lock;
  /** VS Code drops an edit that overlaps another in time. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly views: () => readonly View[],
  ) {
    this.read();
  }

  private get lock(): Lock | undefined {
    const readOnly = vscode.workspace.fs.isWritableFileSystem(this.document.uri.scheme) === false;
    return this.syntaxError ?? (readOnly ? { message: 'This version is read-only.' } : undefined);
  }

  attach(view: View): void {
    view.endpoint.handle({
      ready: () => view.open({ text: encodeText(this.text), lock: this.lock }),
      editXml: (edit) => {
        const done = this.queue.then(() => this.apply(edit));
        this.queue = done.catch(() => undefined);
        return done;
      },
      previewXml: (edit) => {
        const edits = edit ? [planXmlEdit(this.text, edit)] : [];
        return previewFile(view.project, view.file, applyTextEdits(this.text, edits));
      },
    });
  }

  textChanged(): void {
    this.read();
    for (const { endpoint } of this.views()) {
      endpoint.tell('locked', this.lock);
      endpoint.tell('xmlChanged', this.text);
    }
  }

  private read(): void {
    const text = this.document.getText();
    try {
      readXml(text);
      [this.text, this.syntaxError] = [text, undefined];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.syntaxError = { message: error.reason, line: 1, ...error.place };
    }
  }

  private async apply(edit: XmlEdit): Promise<void> {
    if (this.lock) throw new InputError(this.lock.message);
    const planned = planXmlEdit(this.text, edit);
    if (planned.length === 0 && planned.text === '') return;
    if (!(await editDocument(this.document, [planned])))
      throw new InputError('The file cannot be edited just now. It may be read-only.');
  }
}

export const xmlEditor: Feature = ({ editors }) => [
  editors.register('doodad', (document, views) => new XmlSession(document, views)),
];
