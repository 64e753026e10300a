import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { countInstances } from '../../../../src/core/edit/doodads';
import { tagsOfAssets } from '../../../../src/core/io/library';
import { Button, Icon, IconButton } from '../../../controls/Button';
import { openMenu } from '../../../controls/Menu';
import { Empty } from '../../../controls/Section';
import { TextField } from '../../../controls/TextField';
import { VirtualGrid } from '../../../controls/VirtualGrid';
import { isDrawerOpen } from '../../../shell/layout';
import { catalog } from '../../../shell/view';
import '../../../pickers/pickers.css';
import type { LevelEditor } from '../../editor';
import { runLibraryCommand } from '../assetCommands';
import { FolderPicker, FolderTree } from './Folders';
import { Tile } from './Tile';
import './browser.css';
import { ASSETS_TAB, browserOf, BrowserState, folderTitle } from './browserState';

const TILE_WIDTHS = { small: 68, large: 104 };
/** The height of a tile's name. */
const CAPTION = 16;

const ADVICE: Readonly<Record<string, string>> = {
  favourites: 'Press the star on an asset to keep it here.',
  recents: 'What you place or paint is listed here.',
};

function NothingListed({ browser }: { browser: BrowserState }): VNode {
  const [folder, search] = [browser.folder.value, browser.search.value.trim()];
  if (browser.assets.value.length === 0)
    return (
      <Empty>
        This project has no {browser.isPainting.value ? 'doodads' : 'assets'} yet.
        <Button
          tooltip="Copy a set of trees, rocks and buildings into the project"
          onClick={() => runLibraryCommand('addStarterAssets')}
        >
          Add the starter assets
        </Button>
      </Empty>
    );
  if (search === '' && browser.tags.value.length === 0) return <Empty>{ADVICE[folder]}</Empty>;
  return (
    <Empty>
      Nothing {folder && `in ${folderTitle(folder)} `}matches{' '}
      {search ? `“${search}”` : 'these tags'}.
      {folder && (
        <Button
          name="searchAllAssets"
          tooltip="Look in every folder"
          onClick={() => browser.open('')}
        >
          Search all assets
        </Button>
      )}
    </Empty>
  );
}

function Tools({ browser }: { browser: BrowserState }): VNode {
  const { search, tags, size, listed, isPainting } = browser;
  const isLarge = size.value === 'large';
  function offerTags({ currentTarget }: MouseEvent): void {
    const items = tagsOfAssets(listed.value).map(([tag, amount]) => ({
      label: tag,
      icon: 'tag',
      keys: amount.toLocaleString('en-US'),
      checked: tags.value.includes(tag),
      run: () => browser.toggleTag(tag),
    }));
    openMenu(
      currentTarget as Element,
      [items],
      items.length > 0 ? 'Type a tag' : 'These have no tags',
    );
  }
  return (
    <div class="asset-tools">
      <TextField
        label="Search the library"
        placeholder="Search names and tags"
        value={search.value}
        onInput={(text) => (search.value = text)}
      />
      <FolderPicker browser={browser} />
      <IconButton icon="tag" name="assetTags" tooltip="Filter by tag" onClick={offerTags} />
      <IconButton
        icon={isLarge ? 'zoom-out' : 'zoom-in'}
        name="assetSize"
        tooltip={isLarge ? 'Smaller thumbnails' : 'Larger thumbnails'}
        onClick={() => (size.value = isLarge ? 'small' : 'large')}
      />
      <IconButton
        icon="file-add"
        tooltip="New from model or image files…"
        onClick={() =>
          runLibraryCommand('newFromFiles', { kind: isPainting.value ? 'doodad' : undefined })
        }
      />
      {tags.value.length > 0 && (
        <div class="row wrap asset-tags">
          {tags.value.map((tag) => (
            <button
              key={tag}
              data-name={`tag:${tag}`}
              title="Stop filtering by this tag"
              onClick={() => browser.toggleTag(tag)}
            >
              {tag}
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function Tiles({ editor }: { editor: LevelEditor }): VNode {
  const browser = browserOf(editor);
  const assets = browser.listed.value;
  const doodads = browser.isPainting.value ? editor.level.doodads : undefined;
  const counts = useMemo(
    () => doodads && countInstances(editor.level, catalog.value, 'doodad'),
    [doodads, catalog.value],
  );
  if (assets.length === 0) return <NothingListed browser={browser} />;
  return (
    <VirtualGrid
      // Another list starts at its top.
      key={JSON.stringify([browser.folder.value, browser.tags.value, browser.search.value])}
      label="Assets"
      count={assets.length}
      minWidth={TILE_WIDTHS[browser.size.value]}
      caption={CAPTION}
      cursor={assets.findIndex(({ path }) => path === browser.cursor.value)}
      cell={(index) => (
        <Tile
          key={assets[index].path}
          editor={editor}
          asset={assets[index]}
          instances={counts?.get(assets[index].name)}
        />
      )}
      onMove={(index) => (browser.cursor.value = assets[index].path)}
      onPress={(index) => browser.choose(assets[index])}
    />
  );
}

/** The project's doodads, Objects and prefabs. It fills any box, and a wide one shows the folders beside them. */
export function AssetBrowser({ editor }: { editor: LevelEditor }): VNode {
  const browser = browserOf(editor);
  return (
    <div class="asset-browser">
      <FolderTree browser={browser} />
      <div class="asset-main">
        <Tools browser={browser} />
        <Tiles editor={editor} />
      </div>
    </div>
  );
}

/** For a tool's panel, which leaves the browser to the drawer while that shows it. */
export const ToolAssets = ({ editor }: { editor: LevelEditor }): VNode | null =>
  isDrawerOpen(editor.layout, ASSETS_TAB) ? null : <AssetBrowser editor={editor} />;
