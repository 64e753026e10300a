import { thingExists, thingKinds, thingOf, type Thing } from '../../../src/core/edit/things';
import type { Level } from '../../../src/core/model/level';
import { describeStep, type Direction } from '../../../src/core/records';
import { log } from '../../shell/log';
import { frame } from '../camera';
import type { LevelEditor, SelectionStep } from '../editor';
import { undoDirectionOf } from '../../controls/keyboard';

/** As many as the host can name. */
const MAX_STEPS = 200;
/** Fewer things than this are quickly selected again, and Ctrl+Z is better left to the last edit. */
const LARGE_SELECTION = 3;

/** Brings selections back: with the edit that they went with, and after a stray click. */
export class SelectionHistory {
  private readonly steps = new Map<number, SelectionStep>();
  /** A selection that Ctrl+Z, or after that Ctrl+Y, returns to while nothing else has changed. */
  private detour?: {
    things: readonly Thing[];
    by: Direction;
    from: readonly Thing[];
    level: Level;
  };

  constructor(private readonly editor: LevelEditor) {
    const { store } = editor;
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
  }

  /** Selects as a click does, so that it can be undone if it drops a large selection. */
  select(things: readonly Thing[]): void {
    const kept = new Set(things);
    const dropped = this.editor.selection.value.filter((thing) => !kept.has(thing));
    if (dropped.length >= LARGE_SELECTION) this.swap(things, 'undo');
    else if (this.canReturn('undo') && things.length <= 1) this.keepDetour(things);
    else this.editor.select(things);
  }

  private canReturn(direction: Direction | undefined): boolean {
    const { detour, editor } = this;
    return (
      detour !== undefined &&
      detour.by === direction &&
      detour.level === editor.level &&
      detour.from === editor.selection.value
    );
  }

  /** A second stray click does not lose what the first one dropped. */
  private keepDetour(things: readonly Thing[]): void {
    this.editor.select(things);
    this.detour = { ...this.detour!, from: this.editor.selection.value };
  }

  private swap(things: readonly Thing[], by: Direction): void {
    const { editor } = this;
    const old = editor.selection.value;
    editor.select(things);
    this.detour = { things: old, by, from: editor.selection.value, level: editor.level };
  }

  private keyDown(event: KeyboardEvent): void {
    const direction = undoDirectionOf(event);
    if (!this.canReturn(direction)) return;
    event.preventDefault();
    event.stopPropagation();
    this.swap(this.detour!.things, direction === 'undo' ? 'redo' : 'undo');
    log('plain', describeStep('Change of selection', direction));
  }
}
