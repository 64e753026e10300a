import type { VNode } from 'preact';
import type { Placeable } from '../../../src/core/edit/prefabs';
import { keepOwnMenu, openMenu } from '../../controls/Menu';
import type { MenuSections } from '../../controls/menuItems';
import { LevelEditor } from '../editor';
import { Thumbnail } from './Thumbnail';
import { arm, armedOf } from './toolState';

interface TileProps extends Placeable {
  readonly editor: LevelEditor;
  readonly tooltip: string;
  menu(): MenuSections;
  onOpen(): void;
}

/** One thing in the Place tool's palette. */
export function Tile({ editor, kind, name, tooltip, menu, onOpen }: TileProps): VNode {
  const armed = armedOf(editor).value;
  return (
    <button
      class="tile"
      role="option"
      aria-label={name}
      aria-selected={armed?.kind === kind && armed.name === name}
      title={tooltip}
      onClick={() => arm(editor, { kind, name })}
      onDblClick={onOpen}
      onContextMenu={(event) => (keepOwnMenu(event), openMenu(event, menu()))}
    >
      <Thumbnail editor={editor} kind={kind} name={name} />
      <span class="grow">{name}</span>
    </button>
  );
}
