import { inFile, InputError, MAX_FILE_BYTES, megabytes, readText } from '../../core/base';
import { levelFormat, type Level } from '../../core/model/level';
import { canApply, diffDocs, readRecordText, writeDocument } from '../../core/records';
import { corePath, disk, exists } from '../../node/disk';
import { editFile } from '../../node/editFile';

/** Where a draft is saved. Each save is the Change since the last, made to the text as it is then. */
export class LevelFile {
  /** Absolute, since the script may change its working folder. */
  readonly path: string;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly file: string,
    /** As it was opened or last saved. A new level has none. */
    private saved: Level | undefined,
    private readonly mayOverwrite = false,
  ) {
    this.path = corePath(file);
  }

  async assertFree(): Promise<void> {
    if (this.saved || this.mayOverwrite || !(await exists(this.path))) return;
    throw new InputError('The file exists already. Open it, or pass { overwrite: true }.', {
      file: this.file,
    });
  }

  /** What saving would write. */
  async textOf(level: Level): Promise<string> {
    const { file, saved } = this;
    if (!saved) return writeDocument(levelFormat, level);
    const text = await readText(disk, this.path);
    const change = diffDocs('Edit', saved, level);
    return inFile(file, () => {
      const records = readRecordText(levelFormat, text).assertSound();
      const overtaken = change.edits.find(
        (edit) => !canApply(records.doc, { ...change, edits: [edit] }),
      );
      if (overtaken) {
        throw new InputError(
          `Another program has changed "${overtaken.id}" in ${overtaken.table} too, so nothing is written. Open the level again.`,
        );
      }
      records.apply(change);
      return records.assertSound().text;
    });
  }

  /** One at a time, since each starts from the one before. */
  save(level: Level): Promise<void> {
    const done = this.saving.then(() => this.write(level));
    this.saving = done.catch(() => undefined);
    return done;
  }

  private async write(level: Level): Promise<void> {
    if (this.saved && diffDocs('', this.saved, level).edits.length === 0) return;
    await editFile(this.path, async (save) => {
      await this.assertFree();
      const text = await this.textOf(level);
      const bytes = Buffer.byteLength(text);
      if (bytes <= MAX_FILE_BYTES) return save(text);
      throw new InputError(
        `The level would take ${megabytes(bytes)}, and the limit is ${megabytes(MAX_FILE_BYTES)}.`,
        { file: this.file },
      );
    });
    this.saved = level;
  }
}
