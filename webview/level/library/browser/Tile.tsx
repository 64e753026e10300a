import type { VNode } from 'preact';
import { baseName } from '../../../../src/core/base';
import type { Asset } from '../../../../src/core/io/library';
import { KIND_NAMES, sizeOfPrefab } from '../../../../src/core/model/catalog';
import { groupName } from '../../../../src/core/model/level';
import { own } from '../../../../src/core/records';
import { Icon } from '../../../controls/Button';
import { keepOwnMenu, openMenu } from '../../../controls/Menu';
import { AssetThumbnail } from '../../../pickers/AssetThumbnail';
import { catalog } from '../../../shell/view';
import type { LevelEditor } from '../../editor';
import { assetMenu, openAsset } from '../assetCommands';
import { shelf, toggleFavourite } from '../shelf';
import { addMember, paintingOf } from '../toolState';
import { browserOf } from './browserState';
import { carried, pressAsset } from './dragAsset';

export const KIND_ICONS: Readonly<Record<string, string>> = {
  prefab: 'symbol-structure',
  object: 'package',
  doodad: 'sparkle',
};

function tooltipOf({ kind, name, tags }: Asset, instances: number | undefined): string {
  const problem = kind === 'prefab' && sizeOfPrefab(catalog.value.prefabs, name)?.problem;
  const uses = instances && `${instances.toLocaleString('en-US')} in this level`;
  return [
    `${name} (${kind === 'prefab' ? kind : KIND_NAMES[kind]})`,
    tags.join(', '),
    uses,
    problem,
  ]
    .filter(Boolean)
    .join('\n');
}

interface CornerProps {
  readonly corner: 'left' | 'right';
  readonly icon: string;
  readonly name: string;
  readonly tooltip: string;
  /** Otherwise it shows only under the pointer. */
  readonly isOn: boolean;
  onClick(): void;
}

const CornerButton = ({ corner, icon, name, tooltip, isOn, onClick }: CornerProps): VNode => (
  <button
    class={`tile-button ${corner} ${isOn ? 'on' : ''}`}
    tabIndex={-1}
    data-name={name}
    title={tooltip}
    aria-label={tooltip}
    onClick={onClick}
  >
    <Icon name={icon} />
  </button>
);

function AddToGroup({ editor, name }: { editor: LevelEditor; name: string }): VNode {
  const { value: group } = paintingOf(editor).group;
  const isMember = own(editor.level.doodadGroups.get(group ?? '')?.members, name) !== undefined;
  const target = group === undefined ? 'a new group' : groupName(editor.level, group);
  return (
    <CornerButton
      corner="left"
      icon={isMember ? 'check' : 'add'}
      name={`add:${name}`}
      tooltip={isMember ? `It is in ${target}` : `Add to ${target}`}
      isOn={isMember}
      onClick={() => addMember(editor, name)}
    />
  );
}

interface TileProps {
  readonly editor: LevelEditor;
  readonly asset: Asset;
  /** How often the level uses it, where that is shown. */
  readonly instances?: number;
}

export function Tile({ editor, asset, instances }: TileProps): VNode {
  const { kind, name, path } = asset;
  const browser = browserOf(editor);
  const isPainting = browser.isPainting.value;
  const isFavourite = shelf.value.favourites.includes(path);
  const favourite = {
    label: isFavourite ? 'Remove from Favourites' : 'Add to Favourites',
    icon: isFavourite ? 'star-full' : 'star-empty',
    run: () => toggleFavourite(path),
  };
  const isOnButton = ({ target }: Event): boolean => !!(target as Element).closest('button');
  return (
    <div
      class={`tile ${browser.cursor.value === path ? 'cursor' : ''}`}
      role="option"
      aria-label={name}
      aria-selected={browser.chosen.value === path}
      title={tooltipOf(asset, instances)}
      onPointerDown={(event) => {
        if (event.button !== 0 || isOnButton(event)) return;
        pressAsset(editor, { kind, name }, event, () => browser.choose(asset));
      }}
      onDblClick={(event) =>
        isOnButton(event) || (isPainting ? addMember(editor, name) : openAsset(asset))
      }
      onContextMenu={(event) => (
        keepOwnMenu(event),
        openMenu(event, [[favourite], ...assetMenu(asset)])
      )}
    >
      <AssetThumbnail kind={kind} name={name} />
      <span class="tile-kind">
        <Icon name={KIND_ICONS[kind]} />
      </span>
      <span class="tile-name">{baseName(name)}</span>
      {isPainting && <AddToGroup editor={editor} name={name} />}
      <CornerButton
        corner="right"
        icon={favourite.icon}
        name={`favourite:${name}`}
        tooltip={favourite.label}
        isOn={isFavourite}
        onClick={favourite.run}
      />
    </div>
  );
}

/** The thumbnail that follows the pointer during a drag. */
export function CarriedAsset(): VNode | null {
  if (!carried.value) return null;
  const { ref, x, y } = carried.value;
  return (
    <div class="carried-asset" style={{ left: `${x}px`, top: `${y}px` }}>
      <AssetThumbnail {...ref} />
    </div>
  );
}
