import { GROUND_DETAILS, type GroundDetail } from '../../core/model/terrain';
import { drawPattern, PATTERN_SIDE } from './detailPatterns';
import { tilingArray } from './layerImages';

/** The patterns of fine detail, in one array texture. Each is drawn when it is first wanted. */
export class DetailImages {
  readonly texture = tilingArray(PATTERN_SIDE, GROUND_DETAILS.length);
  private readonly drawn = new Set<GroundDetail>();

  slotOf(detail: GroundDetail): number {
    const slot = GROUND_DETAILS.indexOf(detail);
    if (!this.drawn.has(detail)) {
      const pixels = drawPattern(detail);
      (this.texture.image.data as Uint8Array).set(pixels, slot * pixels.length);
      this.texture.needsUpdate = true;
      this.drawn.add(detail);
    }
    return slot;
  }
}
