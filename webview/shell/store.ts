import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { OtherFileEdit } from '../../src/core/protocol';
import {
  decodeChange,
  describeStep,
  encodeChange,
  RecordText,
  Replica,
  type Change,
  type Direction,
  type Doc,
  type RecordFormat,
} from '../../src/core/records';
import { undoDirectionOf } from '../controls/keyboard';
import { showIfSlow } from './Busy';
import { host } from './host';
import { log, showInConsole } from './log';
import { lock } from './view';

/** A Change that has reached the text, whoever made it. */
export interface Landing {
  readonly change: Change;
  /** Its number in the undo history, which is the same when it is undone or redone. */
  readonly step?: number;
  readonly direction?: Direction;
  /** What this view passed to `commit` with it. */
  readonly companion?: unknown;
}

/** A record file in a view: the document, a draft shown in its place during a gesture, and `commit`. */
export class Store<D extends Doc> {
  readonly doc: Signal<D>;
  readonly draft = signal<D | undefined>(undefined);
  readonly shown: ReadonlySignal<D> = computed(() => this.draft.value ?? this.doc.value);
  /** Shows the records that a console line is about. */
  reveal?: (change: Change, step?: number) => void;
  private readonly replica: Replica<D>;
  private readonly proposals = new Map<number, { readonly landing: Landing; ended(): void }>();
  private readonly listeners: ((landing: Landing) => void)[] = [];

  constructor(format: RecordFormat<D>, text: Uint8Array) {
    this.replica = new Replica(new RecordText(format, new TextDecoder().decode(text)).doc);
    this.doc = signal(this.replica.doc);
    host.handle({
      changed: (encoded, step, direction) => {
        const change = decodeChange(format, encoded);
        this.replica.receive(change);
        this.land({ change, step, direction });
      },
      settled: (serial, step) => {
        const { landing, ended } = this.proposals.get(serial)!;
        ended();
        this.proposals.delete(serial);
        this.replica.settle(serial, step !== undefined);
        if (step === undefined) this.doc.value = this.replica.doc;
        else this.land({ ...landing, step });
      },
    });
    document.addEventListener('keydown', this.deferUndo);
  }

  get isSettled(): boolean {
    return this.replica.isSettled;
  }

  onLanded(listener: (landing: Landing) => void): void {
    this.listeners.push(listener);
  }

  /** Shows a Change at once and sends it to the host. Returns false if there was nothing it could do. */
  commit(change: Change, companion?: unknown, alongside?: readonly OtherFileEdit[]): boolean {
    const serial =
      change.edits.length === 0 || lock.value ? undefined : this.replica.propose(change);
    if (serial !== undefined) {
      const ended = showIfSlow({ title: `${change.label}: writing to the text` });
      this.proposals.set(serial, { landing: { change, companion }, ended });
      host.tell('propose', serial, encodeChange(change), alongside);
    } else if (change.edits.length > 0) {
      log(
        'error',
        `${change.label} was not applied: ${lock.value?.message ?? 'the same thing was changed elsewhere meanwhile.'}`,
      );
    }
    batch(() => {
      this.doc.value = this.replica.doc;
      this.draft.value = undefined;
    });
    return serial !== undefined;
  }

  private land(landing: Landing): void {
    const { change, step, direction } = landing;
    batch(() => {
      this.doc.value = this.replica.doc;
      for (const listener of this.listeners) listener(landing);
    });
    if (step === undefined && !direction) return;
    // Only the names are kept, so that the console does not hold on to old terrain.
    const named = {
      label: change.label,
      edits: change.edits.map(({ table, id }) => ({ table, id })),
    };
    showInConsole('plain', describeStep(change.label, direction), () => this.reveal?.(named, step));
  }

  /** Left to VS Code, a quick Ctrl+Z could overtake the edit that it is meant to undo. */
  private readonly deferUndo = (event: KeyboardEvent): void => {
    const direction = undoDirectionOf(event);
    if (!direction || this.isSettled || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    host.tell('stepHistory', direction);
  };
}
