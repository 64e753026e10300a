import { host } from '../../shell/host';
import type { Viewport } from '../viewport';
import type { Models } from './models';
import { renderThumbnail } from './thumbnail';

/** Lets the host, which cannot draw, have thumbnails rendered by this view. */
export function serveThumbnails({ renderer }: Viewport, models: Models): void {
  host.handle({
    async renderThumbnail({ kind, name }) {
      const png = await renderThumbnail(renderer, await models.load({ source: kind, name }));
      return new Uint8Array(await png.arrayBuffer());
    },
  });
}
