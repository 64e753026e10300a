import {
  Box3,
  BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Sphere,
  Vector3,
} from 'three';
import { xOf, zOf } from '../../core/model/heightfield';
import type { Run } from '../lighting/shadowCasters';
import type { CameraFrame } from '../stage';
import type { GroundMaps } from './groundMaps';

/** The quads along each side of a patch. */
const SIDE = 32;
const MAX_PATCHES = 200;
/** Ground within this many metres may be a cave's roof, so it is drawn for its shadow wherever it is. */
const OVERHEAD = 40;

interface Patch extends Run {
  readonly placement: readonly number[];
}

/**
 * One square grid, drawn many times at different strides: near the camera a quad spans one sample,
 * and farther away 2, 4 or more. Its outer ring is a skirt that hides the cracks between strides.
 */
export class Patches extends InstancedBufferGeometry {
  /** Each patch's first column, first row and stride. */
  private readonly placements = new InstancedBufferAttribute(new Float32Array(MAX_PATCHES * 3), 3);

  constructor() {
    super();
    const across = SIDE + 3;
    const positions: number[] = [];
    const indices: number[] = [];
    const inner = (step: number): number => Math.min(Math.max(step - 1, 0), SIDE);
    for (let row = 0; row < across; row++) {
      for (let column = 0; column < across; column++) {
        const skirt = Math.min(row, column) === 0 || Math.max(row, column) === across - 1;
        const at = positions.push(inner(column), skirt ? -1 : 0, inner(row)) / 3 - 1;
        if (Math.max(row, column) < across - 1)
          indices.push(at, at + across, at + 1, at + 1, at + across, at + across + 1);
      }
    }
    this.setIndex(indices);
    this.setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
    this.setAttribute('normal', new BufferAttribute(new Float32Array(positions.length), 3));
    this.setAttribute('placement', this.placements);
  }

  /** Chooses the patches to draw, and gives them nearest first. */
  choose(maps: GroundMaps, frame: CameraFrame): readonly Run[] {
    let detail = frame.quality === 'high' ? 2 : 0.7;
    let patches = patchesInSight(maps, frame, detail);
    while (patches.length > MAX_PATCHES) patches = patchesInSight(maps, frame, (detail *= 0.85));
    patches.sort((a, b) => a.away - b.away);
    patches.forEach(({ placement }, at) => this.placements.set(placement, 3 * at));
    this.instanceCount = patches.length;
    this.placements.needsUpdate = true;
    return patches;
  }
}

/** A patch is split while the camera is within `detail` of its widths. */
function patchesInSight(maps: GroundMaps, frame: CameraFrame, detail: number): Patch[] {
  const { camera, frustum, distance, quality } = frame;
  const { grid } = maps;
  const queue = [
    [0, 0, 2 ** Math.max(0, Math.ceil(Math.log2((Math.max(grid.width, grid.depth) - 1) / SIDE)))],
  ];
  const patches: Patch[] = [];
  for (const placement of queue) {
    const [column, row, stride] = placement;
    const size = SIDE * stride;
    if (column >= grid.width - 1 || row >= grid.depth - 1) continue;
    const [low, high] = maps.rangeIn({ column, row, width: size + 1, depth: size + 1 });
    const box = new Box3(
      new Vector3(xOf(grid, column), low, zOf(grid, row)),
      new Vector3(xOf(grid, column + size), high, zOf(grid, row + size)),
    );
    // Without perspective no patch is nearer than another, so few are drawn, and they can be fine.
    const isFlat = 'isOrthographicCamera' in camera;
    const away = isFlat ? distance / 3 : box.distanceToPoint(camera.position);
    const isOverhead = quality === 'high' && !isFlat && away < OVERHEAD && high > camera.position.y;
    // With a margin, for hills that cast their shadow into the picture.
    if (!isOverhead && !frustum.intersectsBox(box.clone().expandByScalar(high - low + 1))) continue;
    if (stride > 1 && high > low && away < detail * size * grid.spacing) {
      for (const x of [0, size / 2])
        for (const z of [0, size / 2]) queue.push([column + x, row + z, stride / 2]);
    } else {
      patches.push({ placement, away, count: 1, sphere: box.getBoundingSphere(new Sphere()) });
    }
  }
  return patches;
}
