import { computed, effect, signal } from '@preact/signals';
import { thingExists, thingKinds, thingOf, type Thing } from '../../../src/core/edit/things';
import type { Level } from '../../../src/core/model/level';
import { describeStep, type Direction } from '../../../src/core/records';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import { frame } from '../camera';
import type { LevelEditor, SelectionStep } from '../editor';
import { undoDirectionOf } from '../../controls/keyboard';

/** As many as the host can name. */
const MAX_STEPS = 200;
/** Fewer things than this are quickly selected again, and Ctrl+Z is better left to the last edit. */
const LARGE_SELECTION = 3;
/** The Command Palette hands the focus back well within this time. */
const FOCUS_MS = 500;

/** A selection that undo, or after that redo, returns to while nothing else has changed. */
interface DroppedSelection {
  readonly things: readonly Thing[];
  readonly by: Direction;
  readonly from: readonly Thing[];
  readonly level: Level;
}

export const refuseUndoInPlay = (): void => log('warning', 'Stop playing to undo or redo.');

/** Whether a command was meant for this page, and not for a text box elsewhere in the window. */
const regainsFocus = (): Promise<boolean> =>
  new Promise((resolve) => {
    if (document.hasFocus()) return resolve(true);
    const signal = AbortSignal.timeout(FOCUS_MS);
    window.addEventListener('focus', () => resolve(true), { signal });
    signal.onabort = () => resolve(false);
  });

/** Brings selections back: with the edit that they went with, and after a stray click. */
export class SelectionHistory {
  private readonly steps = new Map<number, SelectionStep>();
  private readonly dropped = signal<DroppedSelection | undefined>(undefined);
  /** Which of undo and redo would change the selection, and not the file. */
  private readonly offered = computed(() => {
    const {
      editor,
      dropped: { value: dropped },
    } = this;
    const holds = dropped?.level === editor.level && dropped.from === editor.selection.value;
    return holds ? dropped.by : undefined;
  });

  constructor(private readonly editor: LevelEditor) {
    const store = editor.store.file;
    store.onLanded(({ step, direction, companion }) => {
      if (step === undefined) return;
      if (companion) this.steps.set(step, companion as SelectionStep);
      this.steps.delete(step - MAX_STEPS);
      const selections = this.steps.get(step);
      if (selections && direction)
        editor.select(direction === 'undo' ? selections.before : selections.after);
    });
    store.reveal = ({ edits }, step) => {
      const edited = edits.map(({ table, id }) => thingOf(table, id));
      // A record that holds many things does not say which of them changed.
      const isPacked = thingKinds.some(
        (kind) => kind.numerous && edits.some(({ table }) => table === kind.table),
      );
      const selected = isPacked && this.steps.get(step!)?.after;
      const things = (selected || edited).filter((thing) => thingExists(editor.level, thing));
      if (things.length === 0) return;
      editor.select(things);
      frame(editor, things);
    };
    // Below `document`, so that it comes before the store's listener and VS Code's.
    document.body.addEventListener('keydown', (event) => this.keyDown(event));
    const isPlaying = computed(() => editor.takeover.value?.exclusive ?? false);
    effect(() => {
      const { value: offered } = this.offered;
      host.tell(
        'offerSelectionSteps',
        isPlaying.value ? ['undo', 'redo'] : offered ? [offered] : [],
      );
    });
    host.handle({
      stepSelection: async (direction) => {
        if (!(await regainsFocus())) return false;
        if (isPlaying.value) refuseUndoInPlay();
        return isPlaying.value || this.step(direction);
      },
    });
  }

  /** Selects as a click does, so that it can be undone if it drops a large selection. */
  select(things: readonly Thing[]): void {
    const kept = new Set(things);
    const dropped = this.editor.selection.value.filter((thing) => !kept.has(thing));
    if (dropped.length >= LARGE_SELECTION) this.swap(things, 'undo');
    else if (this.offered.value === 'undo' && things.length <= 1) this.keepDropped(things);
    else this.editor.select(things);
  }

  /** A second stray click does not lose what the first one dropped. */
  private keepDropped(things: readonly Thing[]): void {
    this.editor.select(things);
    this.dropped.value = { ...this.dropped.value!, from: this.editor.selection.value };
  }

  private swap(things: readonly Thing[], by: Direction): void {
    const { editor } = this;
    const old = editor.selection.value;
    editor.select(things);
    this.dropped.value = { things: old, by, from: editor.selection.value, level: editor.level };
  }

  /** Returns false if it is the file that should be undone or redone. */
  private step(direction: Direction): boolean {
    if (this.offered.value !== direction) return false;
    this.swap(this.dropped.value!.things, direction === 'undo' ? 'redo' : 'undo');
    log('plain', describeStep('Change of selection', direction));
    return true;
  }

  private keyDown(event: KeyboardEvent): void {
    const direction = undoDirectionOf(event);
    if (!direction || !this.step(direction)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
