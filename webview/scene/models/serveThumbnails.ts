import { host } from '../../shell/host';
import { catalog } from '../../shell/view';
import type { Viewport } from '../viewport';
import type { Models } from '../../../src/three/models/models';
import { loadPlaceable } from '../../../src/three/models/prefabModel';
import { renderThumbnail } from './thumbnail';

/** Lets the host, which cannot draw, have thumbnails rendered by this view. */
export function serveThumbnails({ renderer }: Viewport, models: Models): void {
  host.handle({
    async renderThumbnail(ref) {
      const png = await renderThumbnail(renderer, await loadPlaceable(models, catalog.value, ref));
      return new Uint8Array(await png.arrayBuffer());
    },
  });
}
