import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Viewport } from '@xyflow/react';
import { InputError, type Registry } from '../../src/core/base';
import { registryOf } from '../../src/core/model/config';
import type { Graph, NodeDoc, NodeLibrary } from '../../src/core/model/nodes';
import {
  idsIn,
  itemExists,
  itemOf,
  itemsOf,
  type Item,
  type Point,
} from '../../src/core/edit/nodes';
import type { Opening } from '../../src/core/protocol';
import { diffDocs, type Change, type RecordFormat } from '../../src/core/records';
import type { Phase } from '../controls/editable';
import { createLayout } from '../shell/layout';
import { log } from '../shell/log';
import { Store } from '../shell/store';
import { catalog, remembered } from '../shell/view';

/** The selection on either side of a Change, which undo and redo bring back. */
interface SelectionStep {
  readonly before: readonly Item[];
  readonly after: readonly Item[];
}

/** What the editor needs of the canvas that shows it. */
export interface Camera {
  /** Where the canvas's origin is in the view, and how large it is drawn. It follows each move. */
  readonly viewport: ReadonlySignal<Viewport>;
  setViewport(viewport: Viewport): void;
  /** Brings items into view, or all of them if there are none. */
  frame(items: readonly Item[]): void;
  /** The place under the pointer, or one in sight while the pointer is elsewhere. */
  pointer(): Point;
  toScreen(point: Point): Point;
}

/** The state of one view of a script or generator, which its features share. */
export class NodeEditor {
  readonly store: Store<NodeDoc>;
  /** The file's path, relative to the project's root. */
  readonly file: string;
  readonly layout = createLayout();
  /** The title of the tab that shows at the right. */
  readonly panel = remembered('panel', '');
  readonly showsMinimap = remembered('minimap', true);
  /** The document without any draft, with its library and the catalog. */
  readonly graph: ReadonlySignal<Graph>;
  /** The same with the draft, if there is one. This is what is drawn. */
  readonly shown: ReadonlySignal<Graph>;
  /** It holds only items that exist. */
  readonly selection: ReadonlySignal<readonly Item[]>;
  readonly selectedNodes = computed(() => idsIn(this.selection.value, 'nodes'));
  /** Absent until the canvas is ready. */
  readonly camera = signal<Camera | undefined>(undefined);
  private readonly nodes: ReadonlySignal<NodeLibrary>;
  private readonly chosen = signal<readonly Item[]>([]);

  constructor(
    { text, file }: Opening,
    readonly format: RecordFormat<NodeDoc>,
    nodesOf: (registry: Registry) => NodeLibrary,
  ) {
    this.file = file;
    this.store = new Store(format, text);
    this.nodes = computed(() => nodesOf(registryOf(catalog.value.config)));
    this.graph = computed(() => ({ doc: this.doc, library: this.library, catalog: catalog.value }));
    this.shown = computed(() => ({ ...this.graph.value, doc: this.store.shown.value }));
    this.selection = computed(() => this.chosen.value.filter((item) => itemExists(this.doc, item)));
    this.store.reveal = ({ edits }) => this.reveal(itemsOf(edits));
    const steps = new Map<number | undefined, SelectionStep>();
    this.store.onLanded(({ step, direction, companion }) => {
      if (companion) steps.set(step, companion as SelectionStep);
      const known = direction && steps.get(step);
      if (known) this.select(direction === 'undo' ? known.before : known.after);
    });
  }

  /** It changes when a plug-in is saved. */
  get library(): NodeLibrary {
    return this.nodes.value;
  }

  get kind(): 'script' | 'generator' {
    return this.format.name as 'script' | 'generator';
  }

  /** The document without any draft. */
  get doc(): NodeDoc {
    return this.store.doc.value;
  }

  select(items: Iterable<Item>): void {
    this.chosen.value = [...new Set(items)];
  }

  /** Selects items and brings them into view. A canvas that is not ready yet starts on the selection. */
  reveal(items: readonly Item[]): void {
    this.select(items);
    const { camera, selection } = this;
    if (camera.peek() && selection.peek().length > 0) camera.peek()!.frame(selection.peek());
  }

  centreOn(node: string): void {
    this.reveal([itemOf('nodes', node)]);
  }

  /** Makes a Change as one undo step, and then selects `after`. */
  commit(change: Change, after = this.selection.value): boolean {
    return batch(() => {
      const step: SelectionStep = { before: this.selection.value, after };
      const committed = this.store.commit(change, step);
      if (committed) this.select(after);
      return committed;
    });
  }

  /** Commits the document that `change` makes, or logs why that refused. */
  apply(label: string, change: (graph: Graph) => NodeDoc, after?: readonly Item[]): boolean {
    try {
      return this.commit(diffDocs(label, this.doc, change(this.graph.value)), after);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      log('warning', error.message);
      return false;
    }
  }

  /** Previews, commits or drops the document that `change` makes, as a form's phases ask. */
  edit(label: string, change: (graph: Graph) => NodeDoc, phase: Phase): void {
    if (phase === 'commit') this.apply(label, change);
    else this.store.draft.value = phase === 'preview' ? change(this.graph.value) : undefined;
  }
}
