import { computed, signal } from '@preact/signals';
import { baseName, memoized } from '../../../../src/core/base';
import type { Placeable } from '../../../../src/core/edit/prefabs';
import {
  assetPath,
  EMPTY_SHELF,
  filterAssets,
  foldersOfAssets,
  listAssets,
} from '../../../../src/core/io/library';
import { own } from '../../../../src/core/records';
import { catalog, remembered } from '../../../shell/view';
import type { LevelEditor } from '../../editor';
import { shelf } from '../shelf';
import { arm, armedOf, DOODADS_MODE, paintingOf, paintWith, PLACE_MODE } from '../toolState';

/** The title of the browser's tab below the viewport. */
export const ASSETS_TAB = 'Assets';

const TITLES: Readonly<Record<string, string>> = {
  '': 'All assets',
  favourites: 'Favourites',
  recents: 'Recent',
  prefab: 'Prefabs',
  object: 'Objects',
  doodad: 'Doodads',
};

export const folderTitle = (folder: string): string => own(TITLES, folder) ?? baseName(folder);

/** What the asset browser shows, wherever it is. */
export class BrowserState {
  readonly search = signal('');
  readonly tags = signal<readonly string[]>([]);
  readonly size = remembered<'small' | 'large'>('assetSize', 'small');
  /** The path of the asset that the keys move from. */
  readonly cursor = signal<string | undefined>(undefined);
  /** With the Doodads tool, it lists only doodads, and a click gives one to the brush. */
  readonly isPainting = computed(() => this.editor.mode.value === DOODADS_MODE);
  private readonly all = computed(() => listAssets(catalog.value, this.editor.prefab));
  readonly assets = computed(() =>
    this.isPainting.value ? this.all.value.filter(({ kind }) => kind === 'doodad') : this.all.value,
  );
  readonly folders = computed(() => foldersOfAssets(this.assets.value));
  private readonly wantedFolder = remembered('assetFolder', '');
  /** A folder that is gone, or has nothing for this tool, gives way to all assets. */
  readonly folder = computed(() => {
    const wanted = this.wantedFolder.value;
    const exists = wanted in EMPTY_SHELF || this.folders.value.some(({ path }) => path === wanted);
    return exists ? wanted : '';
  });
  readonly listed = computed(() => {
    const filter = { folder: this.folder.value, tags: this.tags.value, search: this.search.value };
    return filterAssets(this.assets.value, filter, shelf.value);
  });
  /** The path of what the tool holds. */
  readonly chosen = computed(() => {
    const { editor } = this;
    const ref = this.isPainting.value
      ? paintingOf(editor).single.value
      : editor.mode.value === PLACE_MODE && armedOf(editor).value;
    return ref ? assetPath(ref) : undefined;
  });

  constructor(private readonly editor: LevelEditor) {
    // They are made here, since a computed value must have no side effects.
    paintingOf(editor);
    armedOf(editor).subscribe((ref) => ref && this.reveal(ref));
  }

  open(folder: string): void {
    this.wantedFolder.value = folder;
  }

  toggleTag(tag: string): void {
    const others = this.tags.value.filter((other) => other !== tag);
    this.tags.value = others.length < this.tags.value.length ? others : [...others, tag];
  }

  choose({ kind, name }: Placeable): void {
    this.cursor.value = assetPath({ kind, name });
    if (this.isPainting.value && kind !== 'prefab') paintWith(this.editor, { kind, name });
    else arm(this.editor, { kind, name });
  }

  /** Brings into sight what was armed from elsewhere, such as the side bar. */
  private reveal(ref: Placeable): void {
    const path = assetPath(ref);
    this.cursor.value = path;
    if (this.listed.peek().some((asset) => asset.path === path)) return;
    this.search.value = '';
    this.tags.value = [];
    this.open('');
  }
}

export const browserOf = memoized((editor: LevelEditor) => new BrowserState(editor));
