import assert from 'node:assert/strict';
import { emptyLevel, levelFormat } from '../../src/core/model/level/level';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { canApply, diffDocs } from '../../src/core/records/change';
import { readRecordText } from '../../src/core/records/validate';
import { writeDocument } from '../../src/core/records/writeDocument';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { inTextOrder } from '../../src/core/base/text';

export const flatLevel = (size = 65) => withTerrain(emptyLevel, { width: size, depth: size });

export const levelOf = (json) =>
  readRecordText(levelFormat, JSON.stringify({ format: 1, ...json })).assertSound().doc;

/** `deepEqual` cannot see inside packed records, so documents are compared by their difference. */
export const assertSameDoc = (actual, expected) =>
  assert.deepEqual(
    diffDocs('', expected, actual).edits.map(({ table, id }) => `${table}/${id}`),
    [],
  );

/** An editor without a window. Like VS Code, it undoes by reversing edits of the text. */
export class HeadlessEditor {
  undoStack = [];
  redoStack = [];
  draft = undefined;

  /** `start` is a document or its text. */
  constructor(start, { catalog = emptyCatalog, format = levelFormat } = {}) {
    this.catalog = catalog;
    this.records = readRecordText(
      format,
      typeof start === 'string' ? start : writeDocument(format, start),
    );
  }

  get level() {
    return this.records.doc;
  }

  get text() {
    return this.records.text;
  }

  commit(change) {
    assert.ok(canApply(this.level, change), `"${change.label}" is out of date`);
    this.type(this.records.plan(change).edits);
    this.records.assertSound();
  }

  /** Commits the difference to the level that `change` returns. */
  edit(change) {
    this.commit(diffDocs('Edit', this.level, change(this.level)));
  }

  /** Edits the text, as a person typing would. */
  type(edits) {
    if (edits.length === 0) return;
    this.undoStack.push(this.applyEdits(edits));
    this.redoStack = [];
  }

  undo() {
    if (this.undoStack.length > 0) this.redoStack.push(this.applyEdits(this.undoStack.pop()));
  }

  redo() {
    if (this.redoStack.length > 0) this.undoStack.push(this.applyEdits(this.redoStack.pop()));
  }

  begin(tool, options, start) {
    const context = {
      level: this.level,
      catalog: this.catalog,
      preview: (draft) => (this.draft = draft),
      commit: (change) => this.commit(change),
    };
    return tool.begin(context, options, start);
  }

  /** Returns the edits that take them back. */
  applyEdits(edits) {
    const before = this.text;
    let shift = 0;
    const inverse = inTextOrder(edits).map(({ offset, length, text }) => {
      const edit = {
        offset: offset + shift,
        length: text.length,
        text: before.slice(offset, offset + length),
      };
      shift += text.length - length;
      return edit;
    });
    this.records.edit(edits);
    return inverse;
  }
}
