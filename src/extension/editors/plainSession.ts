import * as vscode from 'vscode';
import { InputError, type TextEdit } from '../../core/base';
import type { Lock } from '../../core/protocol';
import type { Session } from './session';
import { editDocument } from './textEdits';
import type { View } from './view';

/** A small file that is not made of records. It is read whole at each change, and edited as text. */
export abstract class PlainSession implements Session {
  /** The last text that was well-formed. */
  protected text = '';
  private syntaxError?: Lock;
  /** VS Code drops an edit that overlaps another in time. */
  private queue: Promise<unknown> = Promise.resolve();

  /** `parse` throws an `InputError` on text that locks the views. */
  constructor(
    private readonly document: vscode.TextDocument,
    private readonly views: () => readonly View[],
    private readonly parse: (text: string) => unknown,
  ) {
    this.read();
  }

  abstract attach(view: View): void;

  /** Tells a view what the text now holds. */
  protected abstract update(view: View): void;

  textChanged(): void {
    this.read();
    for (const view of this.views()) {
      view.endpoint.tell('locked', this.lock);
      this.update(view);
    }
  }

  protected get lock(): Lock | undefined {
    const readOnly = vscode.workspace.fs.isWritableFileSystem(this.document.uri.scheme) === false;
    return this.syntaxError ?? (readOnly ? { message: 'This version is read-only.' } : undefined);
  }

  /** Runs once all that was asked for before it has ended. */
  protected inTurn(run: () => Promise<void>): Promise<void> {
    const done = this.queue.then(run);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** One undo step. */
  protected edit(plan: (text: string) => TextEdit): Promise<void> {
    return this.inTurn(async () => {
      if (this.lock) throw new InputError(this.lock.message);
      const planned = plan(this.text);
      if (planned.length === 0 && planned.text === '') return;
      if (!(await editDocument(this.document, [planned])))
        throw new InputError('The file cannot be edited just now. It may be read-only.');
    });
  }

  private read(): void {
    const text = this.document.getText();
    try {
      this.parse(text);
      [this.text, this.syntaxError] = [text, undefined];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.syntaxError = { message: error.reason, line: 1, ...error.place };
    }
  }
}
