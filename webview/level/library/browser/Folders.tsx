import type { VNode } from 'preact';
import { count, folderOf } from '../../../../src/core/base';
import { filterAssets, type AssetFolder } from '../../../../src/core/io/library';
import { own } from '../../../../src/core/records';
import { Icon } from '../../../controls/Button';
import { openMenu, type MenuItem } from '../../../controls/Menu';
import { shelf } from '../shelf';
import { KIND_ICONS } from './Tile';
import { BrowserState, folderTitle } from './browserState';

const ICONS: Readonly<Record<string, string>> = {
  '': 'library',
  favourites: 'star-full',
  recents: 'history',
  ...KIND_ICONS,
};

const iconOf = (folder: string): string => own(ICONS, folder) ?? 'folder';

/** All assets, the favourites and the recent ones, which are listed as if they were folders. */
const listsOf = ({ assets }: BrowserState): AssetFolder[] =>
  ['', 'favourites', 'recents'].map((path) => ({
    path,
    size: filterAssets(assets.value, { folder: path, tags: [], search: '' }, shelf.value).length,
  }));

/** For a wide browser. A folder shows its subfolders while it, or one of them, is open. */
export function FolderTree({ browser }: { browser: BrowserState }): VNode {
  const current = browser.folder.value;
  const isUnfolded = (folder: string): boolean =>
    !folder.includes('/') || `${current}/`.startsWith(`${folder}/`);
  const folders = browser.folders.value.filter(({ path }) => isUnfolded(folderOf(path)));
  return (
    <nav class="asset-folders" aria-label="Asset folders">
      {[...listsOf(browser), ...folders].map(({ path, size }) => (
        <button
          key={path}
          class="list-row"
          data-name={`folder:${path}`}
          title={`${folderTitle(path)}: ${count(size, 'asset')}`}
          aria-current={path === current}
          style={{ paddingLeft: `${8 + 12 * (path.split('/').length - 1)}px` }}
          onClick={() => browser.open(path)}
        >
          <Icon name={iconOf(path)} />
          <span class="grow">{folderTitle(path)}</span>
          <span class="detail">{size.toLocaleString('en-US')}</span>
        </button>
      ))}
    </nav>
  );
}

/** The same for a narrow browser, as a menu. */
export function FolderPicker({ browser }: { browser: BrowserState }): VNode {
  const current = browser.folder.value;
  const item = ({ path, size }: AssetFolder): MenuItem => {
    const [kind, ...below] = path.split('/');
    return {
      label: [folderTitle(kind), ...below].join(' / '),
      icon: iconOf(path),
      keys: size.toLocaleString('en-US'),
      checked: path === current,
      run: () => browser.open(path),
    };
  };
  return (
    <button
      class="picker folder-picker"
      aria-label="Asset folder"
      aria-haspopup="menu"
      title="Choose a folder, your favourites or what you used last"
      onClick={({ currentTarget }) =>
        openMenu(currentTarget, [listsOf(browser).map(item), browser.folders.value.map(item)])
      }
    >
      <Icon name={iconOf(current)} />
      <span class="grow">{folderTitle(current)}</span>
      <Icon name="chevron-down" />
    </button>
  );
}
