import type { Snapshots } from './snapshots';

/**
 * The text on disk that a document's unsaved edits started from. VS Code brings the edits back after
 * its window was closed, but not their base, so that is stored for as long as there are any.
 */
export class EditBase {
  /** Unknown if the edits came back and no base was stored with them. */
  text?: string;
  private disk?: string;
  private firstOnDisk?: string;
  private stored?: string;

  constructor(private readonly store: Snapshots) {}

  /** Whether the disk has moved on from the base. */
  get isBehind(): boolean {
    return this.disk !== (this.text ?? this.firstOnDisk);
  }

  /** Takes what is on disk now, and the text that the document had just before that was read. */
  async compare(document: string, disk: string): Promise<void> {
    if (this.firstOnDisk === undefined) {
      const [time] = await this.store.list();
      this.stored = time ? await this.store.read(time).catch(() => undefined) : undefined;
      [this.firstOnDisk, this.text] = [disk, this.stored];
    }
    this.disk = disk;
    // Being clean is not enough: VS Code may not have loaded the disk's text yet.
    if (document !== disk) return;
    this.text = disk;
    if (this.stored === undefined) return;
    await this.store.clear();
    this.stored = undefined;
  }

  /** For when the document has unsaved edits. */
  async keep(): Promise<void> {
    if (this.text === undefined || this.text === this.stored) return;
    // Noted first, so that a full disk is not tried again on every key.
    this.stored = this.text;
    await this.store.add(this.text, 1);
  }
}
