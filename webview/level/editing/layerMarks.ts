import { computed, type ReadonlySignal } from '@preact/signals';
import { layerKeyOf, layerKeyOfKind } from '../../../src/core/edit/layers';
import { thingOf, type Thing } from '../../../src/core/edit/things';
import { remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';

export type Mark = 'hidden' | 'locked';

const NONE: ReadonlySet<string> = new Set();
const NEVER = (): boolean => false;

/** Which editor layers are hidden and locked, by layer key. That is personal, so it is not in the file. */
export class LayerMarks {
  readonly hidden = remembered<readonly string[]>('hiddenLayers', []);
  readonly locked = remembered<readonly string[]>('lockedLayers', []);
  /** The hidden ones, or none in Play, which shows all that the game has. */
  readonly unseen: ReadonlySignal<ReadonlySet<string>>;
  /** For the entities, graph nodes and notes of the scene. */
  readonly hidesRecord: ReadonlySignal<(table: string, id: string) => boolean>;
  readonly hidesDoodads: ReadonlySignal<(kind: string) => boolean>;

  constructor(private readonly editor: LevelEditor) {
    const isPlaying = computed(() => editor.takeover.value?.exclusive);
    const layers = computed(() => editor.level.editorLayers);
    this.unseen = computed(() =>
      this.hidden.value.length === 0 || isPlaying.value ? NONE : new Set(this.hidden.value),
    );
    // They depend on the level only while something is hidden, so that edits otherwise cost nothing here.
    this.hidesRecord = computed(() => {
      const unseen = this.unseen.value;
      if (unseen.size === 0) return NEVER;
      const { level } = editor;
      return (table: string, id: string) => unseen.has(layerKeyOf(level, thingOf(table, id)));
    });
    this.hidesDoodads = computed(() => {
      const unseen = this.unseen.value;
      if (unseen.size === 0) return NEVER;
      const current = layers.value;
      return (kind: string) => unseen.has(layerKeyOfKind(current, kind));
    });
  }

  /** Whether a thing's layer has a mark. */
  has(mark: Mark, thing: Thing): boolean {
    const keys = this[mark].value;
    return keys.length > 0 && keys.includes(layerKeyOf(this.editor.level, thing));
  }

  set(mark: Mark, key: string, isOn: boolean): void {
    const others = this[mark].value.filter((other) => other !== key);
    this[mark].value = isOn ? [...others, key] : others;
  }

  /** Shows the layers that something is being added to, which would otherwise vanish at once. */
  reveal(keys: readonly string[]): void {
    const rest = this.hidden.value.filter((key) => !keys.includes(key));
    if (rest.length < this.hidden.value.length) this.hidden.value = rest;
  }
}
