import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { layerName, layerOfThing } from '../../../../src/core/edit/layers';
import {
  hasSameOutline,
  matching,
  outlineOf,
  unfolded,
  type OutlineRow,
  type SearchedValue,
} from '../../../../src/core/scene/entities';
import { lineageOf, type Level } from '../../../../src/core/model/level';
import { entityIds, entityThing } from '../../../../src/core/edit/things';
import { catalog, remembered } from '../../../shell/view';
import type { LevelEditor } from '../../editor';

/** Which rows the outliner shows. They are sorted again only when a name or a parent changes. */
export class OutlineModel {
  readonly search = signal('');
  /** The rows that are not as they start: a prefab instance starts folded, and all others unfolded. */
  private readonly toggled = remembered<readonly string[]>('folded', []);
  readonly folded = computed(() => {
    const toggled = new Set(this.toggled.value);
    return { has: (id: string) => toggled.has(id) !== this.startsFolded(id) };
  });
  readonly rows: ReadonlySignal<readonly OutlineRow[]>;
  /** Each row's place in `rows`, by id. */
  readonly places: ReadonlySignal<ReadonlyMap<string, number>>;
  /** In the order they were selected. */
  readonly selected: ReadonlySignal<ReadonlySet<string>>;

  constructor(private readonly editor: LevelEditor) {
    let last: { level: Level; rows: OutlineRow[] } | undefined;
    const all = computed(() => {
      const { level } = editor;
      last = {
        level,
        rows: last && hasSameOutline(last.level, level) ? last.rows : outlineOf(level),
      };
      return last.rows;
    });
    const layerValues = (id: string): SearchedValue[] => {
      const layer = layerOfThing(editor.level, entityThing(id));
      return layer === undefined
        ? []
        : [{ path: ['layer'], value: layerName(editor.level, layer) }];
    };
    this.rows = computed(() =>
      this.search.value.trim()
        ? matching(all.value, editor.level, catalog.value, this.search.value.trim(), layerValues)
        : unfolded(all.value, this.folded.value),
    );
    this.places = computed(() => new Map(this.rows.value.map(({ id }, index) => [id, index])));
    this.selected = computed(() => new Set(entityIds(editor.selection.value)));
    this.selected.subscribe((ids) => ids.size === 1 && this.unfoldAbove([...ids][0]));
  }

  fold(id: string, folded: boolean): void {
    const others = this.toggled.value.filter((other) => other !== id);
    this.toggled.value = folded === this.startsFolded(id) ? others : [...others, id];
  }

  /** Makes sure that an entity has a row. */
  reveal(id: string): void {
    this.unfoldAbove(id);
    if (!this.places.value.has(id)) this.search.value = '';
  }

  private startsFolded(id: string): boolean {
    return this.editor.store.doc.peek().entities.get(id)?.prefab !== undefined;
  }

  private unfoldAbove(id: string): void {
    for (const ancestor of lineageOf(this.editor.level, id).slice(1))
      if (this.folded.value.has(ancestor)) this.fold(ancestor, false);
  }
}
