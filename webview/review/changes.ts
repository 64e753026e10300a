import { batch, computed, signal, untracked } from '@preact/signals';
import {
  describeChanges,
  keyOfEntry,
  revertEntry,
  type DiffEntry,
} from '../../src/core/review/diff';
import type { Lock, OtherVersion, SharedCamera } from '../../src/core/protocol';
import {
  applyChange,
  decodeChange,
  diffDocs,
  encodeChange,
  RecordText,
  sameValue,
  type Doc,
  type Json,
} from '../../src/core/records';
import { undoDirectionOf } from '../controls/keyboard';
import { host } from '../shell/host';
import { openDrawer, setOpen } from '../shell/layout';
import { catalog, lock } from '../shell/view';
import type { Highlight, Stage } from './stage';

export const CHANGES = 'Changes';

const REVIEW_LOCK: Lock = { message: 'This is a review. Open the file itself to edit it.' };

/** The differences between a view's document and another version, kept up to date as either changes. */
export class Changes<D extends Doc> {
  readonly other = signal<(Omit<OtherVersion, 'text'> & { doc: D }) | undefined>(undefined);
  /** Whether the other version has a view of its own, beside this one. */
  readonly isPaired = computed(() => this.other.value !== undefined && !this.other.value.label);
  readonly canRevert = computed(
    () => this.other.value?.isOlder === true && (!lock.value || lock.value === REVIEW_LOCK),
  );
  readonly highlight = computed((): Highlight<D> | undefined => {
    const other = this.other.value;
    if (!other) return undefined;
    const own = this.stage.store.doc.value;
    const [before, after] = other.isOlder ? [other.doc, own] : [own, other.doc];
    const comparison = { format: this.stage.format, catalog: catalog.value, before, after };
    return {
      comparison,
      entries: describeChanges(comparison),
      shown: other.isOlder ? 'after' : 'before',
    };
  });
  readonly entries = computed(() => this.highlight.value?.entries ?? []);
  /** -1 while none is chosen. */
  readonly chosenIndex = computed(() =>
    this.entries.value.findIndex((entry) => keyOfEntry(entry) === this.chosenKey.value),
  );
  private readonly chosenKey = signal<string | undefined>(undefined);
  /** Where the other view last put the camera, which need not be sent back. */
  private sharedCamera?: unknown;
  /** The other version as it was first given, for the comments of what is brought back. */
  private otherText?: RecordText<D>;

  constructor(private readonly stage: Stage<D>) {
    host.handle({
      compare: (other) => this.start(other),
      cameraShared: (cameraFrame) => this.follow(cameraFrame),
      otherChanged: (encoded) => {
        const other = this.other.value;
        if (other)
          this.other.value = {
            ...other,
            doc: applyChange(other.doc, decodeChange(stage.format, encoded)),
          };
      },
    });
    stage.camera.subscribe((camera) => {
      if (this.isPaired.peek() && !sameValue(camera, this.sharedCamera)) this.shareCamera();
    });
  }

  choose(entry: DiffEntry): void {
    this.chosenKey.value = keyOfEntry(entry);
    this.stage.flyTo({ ...this.highlight.value!, entries: [entry] });
    if (this.isPaired.value) host.tell('cameraMoved', { chosen: keyOfEntry(entry) });
  }

  step(by: 1 | -1): void {
    const entries = this.entries.value;
    const from = Math.max(this.chosenIndex.value, by < 0 ? 0 : -1);
    if (entries.length > 0) this.choose(entries.at((from + by) % entries.length)!);
  }

  revert(entry = this.entries.value[this.chosenIndex.value]): void {
    if (!entry || !this.canRevert.value) return;
    const change = revertEntry(this.highlight.value!.comparison, entry, this.otherText?.parsed);
    if (this.isPaired.value) host.tell('revertInReview', encodeChange(change));
    else this.stage.commit(change);
  }

  stop(): void {
    if (!this.isPaired.value) this.other.value = this.otherText = undefined;
  }

  private start({ text, ...other }: OtherVersion): void {
    const { format, store, layout } = this.stage;
    this.otherText = new RecordText(format, new TextDecoder().decode(text));
    const read = this.otherText.doc;
    // Once the two share their equal records, comparing them again costs only what differs.
    const doc = applyChange(store.doc.value, diffDocs('', store.doc.value, read));
    batch(() => {
      this.other.value = { ...other, doc };
      openDrawer(layout, CHANGES);
      if (!this.isPaired.value) return;
      for (const pane of [layout.left, layout.right]) setOpen(pane, false);
    });
    if (this.isPaired.value) this.allowOnlyReverts();
    if (!this.isPaired.value || !other.isOlder) return;
    this.shareCamera();
    this.stage.flyTo(this.highlight.value!);
  }

  private allowOnlyReverts(): void {
    lock.subscribe((current) => current || (lock.value = REVIEW_LOCK));
    const stepHistory = (event: KeyboardEvent): void => {
      const direction = undoDirectionOf(event);
      if (!direction) return;
      event.preventDefault();
      event.stopPropagation();
      host.tell('stepReview', direction);
    };
    window.addEventListener('keydown', stepHistory, { capture: true });
  }

  private shareCamera(): void {
    this.sharedCamera = undefined;
    host.tell('cameraMoved', { camera: untracked(() => this.stage.camera.value) as Json });
  }

  private follow({ camera, chosen }: SharedCamera): void {
    if (chosen) this.chosenKey.value = chosen;
    if (!camera) return;
    this.sharedCamera = camera;
    this.stage.setCamera(camera);
  }
}
