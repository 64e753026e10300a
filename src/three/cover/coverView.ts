import { Sphere, Vector3 } from 'three';
import { lengthOf, type MapBounds } from '../../core/base';
import { groundCoverOf, type GroundCover } from '../../core/scene/cover';
import { DoodadBatch } from '../../core/scene/doodads';
import type { Scene } from '../../core/scene/level';
import { groundHeight } from '../../core/scene/terrain';
import { InstanceField } from '../instances/instanceField';
import type { Models } from '../models/models';
import type { CameraFrame } from '../stage';

/** The side of the squares that are made, thinned out and dropped together, in metres. */
const TILE = 8;
/** A tile's share of the density goes in steps of this factor, so that it is seldom made anew. */
const STEP = Math.SQRT2;
/** Below this share, a tile is left bare. */
const LEAST_SHARE = 1 / 256;
/** The last part of the draw distance, over which cover fades out. */
const FADE = 0.3;

interface Tile {
  readonly key: string;
  readonly cover: GroundCover;
  readonly area: MapBounds;
  readonly away: number;
  readonly densities: readonly Uint8Array[];
  /** About what it would cost at its full density. */
  readonly triangles: number;
}

/** Whole up to `fullWithin` from the camera, and beyond that about as dense on the screen as there. */
function shareOf({ cover, away }: Tile, fullWithin: number): number {
  const fading = Math.min((1 - away / cover.plan.drawDistance) / FADE, 1);
  const share = Math.min((fullWithin / away) ** 2, 1) * fading;
  return share < LEAST_SHARE ? 0 : STEP ** Math.round(Math.log(share) / Math.log(STEP));
}

/** Draws ground cover. It makes only what is near the camera and in sight, thinned out to fit its triangles. */
export class CoverView {
  readonly field: InstanceField;
  private covers: readonly GroundCover[] = [];
  private readonly made = new Map<string, { share: number; densities: Tile['densities'] }>();
  private chosenFor?: number;
  private isHidden: (kind: string) => boolean = () => false;

  constructor(
    private readonly models: Models,
    private readonly maxTriangles: number,
  ) {
    // The field's own limit cuts off abruptly, so it only catches what the estimate misses.
    this.field = new InstanceField(1.15 * maxTriangles);
  }

  /** Makes the next frame start afresh. */
  reset(): void {
    this.made.clear();
    this.field.clear();
    this.chosenFor = undefined;
  }

  hide(isHidden: (kind: string) => boolean): void {
    this.isHidden = isHidden;
    this.reset();
  }

  show(scene: Scene): void {
    this.covers = groundCoverOf(scene);
    this.chosenFor = undefined;
    // Asking starts the loading, which should not wait for the camera to come near.
    for (const cover of this.covers) this.trianglesOfEach(cover);
  }

  prepare(cameraFrame: CameraFrame): void {
    if (this.chosenFor === cameraFrame.version) return;
    this.chosenFor = cameraFrame.version;
    const tiles = this.covers.flatMap((cover) => this.tilesInSight(cover, cameraFrame));
    const costAt = (fullWithin: number): number =>
      tiles.reduce((sum, tile) => sum + tile.triangles * shareOf(tile, fullWithin), 0);
    let fullWithin = 256;
    while (costAt(fullWithin) > this.maxTriangles) fullWithin *= 0.9;

    const unseen = new Set(this.made.keys());
    for (const tile of tiles) {
      unseen.delete(tile.key);
      this.make(tile, shareOf(tile, fullWithin));
    }
    for (const key of unseen) {
      this.made.delete(key);
      this.field.set(key, []);
    }
    this.field.prepare(cameraFrame);
    // Shadows would double the triangles, for blades too thin to cast much of one.
    for (const mesh of this.field.object.children) mesh.castShadow = false;
  }

  private trianglesOfEach({ plan }: GroundCover): number {
    return plan.members.reduce(
      (sum, { name, share }) =>
        sum + share * (this.models.get({ source: 'doodad', name })?.triangles ?? 0),
      0,
    );
  }

  private tilesInSight(cover: GroundCover, frame: CameraFrame): Tile[] {
    const { camera, frustum, focus, distance } = frame;
    const { id, drawDistance } = cover.plan;
    const isFlat = 'isOrthographicCamera' in camera;
    const eye = isFlat ? focus : camera.position;
    const each = this.trianglesOfEach(cover);
    const sphere = new Sphere(new Vector3(), TILE);
    const [west, east, north, south] = [eye.x, eye.z].flatMap((middle) =>
      [-drawDistance, drawDistance].map((offset) => Math.floor((middle + offset) / TILE)),
    );
    const tiles: Tile[] = [];
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const [x, z] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
        sphere.center.set(x, groundHeight(cover.land.level, x, z), z);
        const away = lengthOf(sphere.center.distanceTo(eye), isFlat ? distance : 0);
        if (away >= drawDistance || !frustum.intersectsSphere(sphere)) continue;
        const [minX, minZ] = [column * TILE, row * TILE];
        const area = { minX, minZ, maxX: minX + TILE, maxZ: minZ + TILE };
        tiles.push({
          key: `${id} ${column} ${row}`,
          cover,
          area,
          away: Math.max(away, TILE),
          densities: cover.densitiesUnder(area),
          triangles: each * cover.amountIn(area),
        });
      }
    }
    return tiles;
  }

  private make({ key, cover, area, densities }: Tile, share: number): void {
    const old = this.made.get(key);
    if (old?.share === share && densities.every((chunk, at) => chunk === old.densities[at])) return;
    this.made.set(key, { share, densities });
    const doodads = cover.doodadsIn(area, share);
    const batches = DoodadBatch.allIn(cover.land.level, doodads).flatMap((batch) => {
      if (this.isHidden(batch.kind)) return [];
      const model = this.models.get({ source: 'doodad', name: batch.kind });
      // Nothing here is ever picked.
      return model ? { model, matrices: batch.matrices(), thingAt: () => 'cover/' as const } : [];
    });
    this.field.set(key, batches);
  }
}
