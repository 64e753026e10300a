import { batch, computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { Snapping } from '../../src/core/edit/selection';
import { prefabNameOf } from '../../src/core/io/project';
import type { Level } from '../../src/core/model/level';
import { thingExists, type Thing } from '../../src/core/edit/things';
import type { Vec3 } from '../../src/core/base';
import type { Opening, OtherFileEdit } from '../../src/core/protocol';
import { diffDocs, withDefaults, type Change } from '../../src/core/records';
import type { ToolContext } from '../../src/core/edit/tools';
import type { Scene } from '../../src/core/scene/level';
import type { Phase } from '../controls/editable';
import { openMenu, type MenuItem } from '../controls/Menu';
import { loadDraco } from '../scene/models/loadDraco';
import { EditedScene } from '../scene/editedScene';
import { Models } from '../../src/three/models/models';
import { Viewport, type ScreenPoint } from '../scene/viewport';
import { modelFiles, reportModelProblem } from '../scene/models/modelLoading';
import { createLayout, setOpen } from '../shell/layout';
import type { Hint } from '../shell/Shell';
import { catalog, changedFiles, remembered } from '../shell/view';
import type { Mode } from './feature';
import { FirstPicture } from './firstPicture';
import { LevelStore } from './levelStore';
import type { Pointer } from './pointer';

/** A larger selection is not remembered, since the memory is sent whenever the camera moves. */
const MAX_REMEMBERED = 500;

/** The selection on either side of a Change, which undo and redo bring back. */
export interface SelectionStep {
  readonly before: readonly Thing[];
  readonly after: readonly Thing[];
}

/** Something that has the viewport to itself for a while, such as play or an eyedropper. */
export interface Takeover extends Pick<Mode, 'press' | 'hover' | 'wheel'> {
  hints(): readonly Hint[];
  /** Whether it also moves the camera, and the panels make way for it. */
  readonly exclusive?: boolean;
  /** A thing was clicked in a list. */
  offer?(thing: Thing): void;
  /** Esc was pressed. */
  cancel(): void;
}

export const INSPECTOR = 'Inspector';

/** Returns true if it knows the text. `at` is where to put it, or absent for Paste in Place. */
export type PasteHandler = (text: string, at: Vec3 | undefined) => boolean;

/** The state of one level view, which its features share. */
export class LevelEditor {
  readonly store: LevelStore;
  readonly viewport: Viewport;
  /** What the level amounts to, with any draft. */
  readonly resolved: ReadonlySignal<Scene>;
  /** Another level that play has gone to. It is shown in this one's place. */
  readonly visited = signal<Scene | undefined>(undefined);
  /** How that is drawn. */
  readonly scene: EditedScene;
  readonly picture: FirstPicture;
  /** The level's path, relative to the project's root. */
  readonly file: string;
  readonly layout = createLayout();
  /** The action of the active mode. */
  readonly mode = remembered('mode', 'tool.select');
  /** The titles of the tabs that show at the upper and the lower right. */
  readonly list = remembered('list', 'Outliner');
  readonly panel = remembered<string>('panel', INSPECTOR);
  readonly takeover = signal<Takeover | undefined>(undefined);
  readonly snapping = remembered('snapping', withDefaults(Snapping, {} as Snapping));
  /** What a click would pick. It is outlined faintly. */
  readonly hovered = signal<Thing | undefined>(undefined);
  /** They are asked about pasted text before it is read as a part of a level. */
  readonly pasteHandlers = new Set<PasteHandler>();
  /** The sections of the context menu. */
  readonly menus: (() => readonly MenuItem[])[] = [];
  /** Where the mouse is while it is over the viewport, or was when the context menu opened. */
  pointer?: Pointer;
  /** In the order they were selected. It holds only things that exist. */
  readonly selection: ReadonlySignal<readonly Thing[]>;
  private readonly kept = remembered<readonly Thing[]>('selection', []);
  private readonly chosen = signal(this.kept.value);

  constructor({ text, file, preferences }: Opening) {
    this.file = file;
    this.store = new LevelStore(text);
    this.viewport = new Viewport(preferences.quality);
    const models: Models = new Models(
      modelFiles(() => models.untilIdle()),
      catalog.value,
      reportModelProblem,
      preferences.quality,
      loadDraco,
    );
    this.resolved = computed(() => this.visited.value ?? this.store.resolved.value);
    this.scene = new EditedScene(this.viewport, models);
    changedFiles.subscribe((files) => this.scene.terrain.showImages(files));
    this.selection = computed(() => {
      const existing = this.chosen.value.filter((thing) =>
        thingExists(this.store.doc.value, thing),
      );
      return existing.length === this.chosen.value.length ? this.chosen.value : existing;
    });
    effect(() => {
      const [current, files] = [catalog.value, changedFiles.value];
      untracked(() => models.refresh(current, files));
    });
    this.picture = new FirstPicture(this.scene, this.resolved, text.length);
  }

  /** The level without any draft, and with the parts of prefab instances. */
  get level(): Level {
    return this.store.doc.value;
  }

  /** Its name as a prefab, if it is one. */
  get prefab(): string | undefined {
    return prefabNameOf(catalog.value.config, this.file);
  }

  select(things: Iterable<Thing>): void {
    const chosen = [...new Set(things)];
    // Another tab would hide the fields of what was just picked.
    if (chosen.length > 0 && chosen.at(-1) !== this.chosen.peek().at(-1))
      this.panel.value = INSPECTOR;
    this.kept.value = chosen.length > MAX_REMEMBERED ? [] : chosen;
    this.chosen.value = chosen;
  }

  /** Brings a tab at the lower right into sight. */
  showPanel(title: string): void {
    setOpen(this.layout.right, true);
    this.panel.value = title;
  }

  openMenu(at: ScreenPoint): void {
    openMenu(
      at,
      this.menus.map((section) => section()),
    );
  }

  /** Makes a Change as one undo step, and then selects `after`. */
  commit(change: Change, after = this.selection.value): boolean {
    return this.commitStored(this.store.storedChange(change), after);
  }

  /** The same for a Change to the file as it is stored, and to any other files in the same step. */
  commitStored(
    change: Change,
    after = this.selection.value,
    alongside?: readonly OtherFileEdit[],
  ): boolean {
    return batch(() => {
      const step: SelectionStep = { before: this.selection.value, after };
      const committed = this.store.file.commit(change, step, alongside);
      this.store.draft.value = undefined;
      if (committed) this.select(after);
      return committed;
    });
  }

  /** Previews, commits or drops the level that `change` makes, as a form's phases ask. */
  edit(label: string, change: (level: Level) => Level, phase: Phase = 'commit'): void {
    if (phase === 'commit') this.commit(diffDocs(label, this.level, change(this.level)));
    else this.store.draft.value = phase === 'preview' ? change(this.level) : undefined;
  }

  toolContext(): ToolContext {
    return {
      level: this.level,
      catalog: catalog.value,
      preview: (draft) => (this.store.draft.value = draft),
      commit: (change) => this.commit(change),
    };
  }
}
