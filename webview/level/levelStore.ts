import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { InstanceSite, storeEdits } from '../../src/core/edit/prefabs';
import { THING_TABLES } from '../../src/core/edit/selection';
import { levelFormat, type Level } from '../../src/core/model/level';
import { applyChange, canApply, diffDocs, type Change } from '../../src/core/records';
import { log } from '../shell/log';
import { Store, type Landing } from '../shell/store';
import { catalog } from '../shell/view';
import { resolveScene, type Scene } from '../../src/core/scene/level';

/**
 * A level as its tools see it: with the parts of prefab instances as ordinary records and, for a prefab
 * that is edited in place, standing in its host. Without either, that is the file's own level.
 */
export class LevelStore {
  /** The level as it is stored. */
  readonly file: Store<Level>;
  /** Set while this prefab is edited in place. */
  readonly site = signal<InstanceSite | undefined>(undefined);
  /** Without any draft. */
  readonly scene: ReadonlySignal<Scene>;
  readonly doc = computed((): Level => this.scene.value.level);
  /** An edited `doc`, which is shown in its place during a gesture. */
  readonly draft = signal<Level | undefined>(undefined);
  /** With any draft. */
  readonly resolved: ReadonlySignal<Scene>;
  readonly shown = computed((): Level => this.resolved.value.level);

  constructor(text: Uint8Array) {
    this.file = new Store(levelFormat, text);
    let last: Scene | undefined;
    const resolve = (level: Level): Scene => (last = resolveScene(level, catalog.value, last));
    const placed = (level: Level): Level => this.site.value?.place(level) ?? level;
    const stored = computed(() => placed(this.file.doc.value));
    this.scene = computed(() => resolve(stored.value));
    this.resolved = computed(() => {
      const [scene, draft, fileDraft] = [this.scene.value, this.draft.value, this.file.draft.value];
      if (draft) return resolve(storeEdits(scene, draft));
      return fileDraft ? resolve(placed(fileDraft)) : scene;
    });
  }

  get isSettled(): boolean {
    return this.file.isSettled;
  }

  onLanded(listener: (landing: Landing) => void): void {
    this.file.onLanded(listener);
  }

  /** The Change to the file that gives `stored`, which is an edit of the scene's stored level. */
  changeTo(label: string, stored: Level): Change {
    const [site, own] = [this.site.value, this.file.doc.value];
    return diffDocs(
      label,
      own,
      site?.store(own, this.scene.value.expansion.stored, stored) ?? stored,
    );
  }

  /** What a Change to `doc` does to the file. What cannot be stored is left out, and the console says so. */
  storedChange(change: Change): Change {
    const [scene, site, level] = [this.scene.value, this.site.value, this.doc.value];
    if (level === this.file.doc.value) return change;
    const stored = this.changeTo(change.label, storeEdits(scene, applyChange(level, change)));
    const isOutdated = !canApply(level, change);
    if (isOutdated || (stored.edits.length === 0 && change.edits.length > 0)) {
      const why = isOutdated
        ? 'the same thing was changed elsewhere meanwhile.'
        : site && change.edits.some(({ table }) => !THING_TABLES.includes(table))
          ? 'that belongs to the level around this prefab.'
          : "a prefab's graphs and doodads are changed in the prefab. Use Edit in Place.";
      log('warning', `${change.label} was not applied: ${why}`);
      return { ...stored, edits: [] };
    }
    return stored;
  }
}
