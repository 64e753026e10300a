import { serveThumbnails } from '../../../scene/models/serveThumbnails';
import { ActionButton } from '../../../shell/ActionButton';
import { isDrawerOpen, setOpen } from '../../../shell/layout';
import type { Feature } from '../../feature';
import { loadShelf } from '../shelf';
import { AssetBrowser } from './AssetBrowser';
import { CarriedAsset } from './Tile';
import { ASSETS_TAB, browserOf } from './browserState';

/** Room for the tools and a row and a half of tiles. */
const LEAST_HEIGHT = 210;

/** The asset browser below the viewport, from which any tool can drag. */
export const assetDrawer: Feature = (editor) => {
  const { layout } = editor;
  loadShelf();
  browserOf(editor);
  serveThumbnails(editor.viewport, editor.scene.models);

  function toggle(): void {
    if (isDrawerOpen(layout, ASSETS_TAB)) return setOpen(layout.bottom, false);
    layout.bottom.value = {
      open: true,
      size: Math.max(layout.bottom.value.size ?? 0, LEAST_HEIGHT),
    };
    layout.drawer.value = ASSETS_TAB;
  }

  return {
    actions: { 'assets.toggle': toggle },
    drawers: [{ title: ASSETS_TAB, View: () => <AssetBrowser editor={editor} /> }],
    Status: () => (
      <div class="toolbar-group">
        <ActionButton
          id="assets.toggle"
          label={ASSETS_TAB}
          pressed={isDrawerOpen(layout, ASSETS_TAB)}
        />
      </div>
    ),
    Overlay: CarriedAsset,
  };
};
