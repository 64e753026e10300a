import { Color, Group, type InterleavedBufferAttribute } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { IDENTITY, matrixOf, type Transform, type Vec3 } from '../../../src/core/base';

export interface LineStyle {
  /** In pixels. */
  readonly width: number;
  /** How much they show through what is in front of them. */
  readonly hiddenOpacity: number;
}

const NUMBERS_PER_LINE = 6;
/** More lines than this, seen through everything, would only be a haze. */
const MAX_SEEN_THROUGH = 6000;

/** Coloured lines that are redrawn often. */
export class Lines {
  readonly object = new Group();
  private readonly passes: LineSegments2[];
  private geometry = new LineSegmentsGeometry();
  private positions = new Float32Array(0);
  private colors = new Float32Array(0);
  private length = 0;
  private readonly color = new Color();
  private colorName = '';

  constructor({ width, hiddenOpacity }: LineStyle) {
    const common = { linewidth: width, vertexColors: true, transparent: true, depthWrite: false };
    this.passes = [{}, { depthTest: false, opacity: hiddenOpacity }].map((pass) =>
      Object.assign(new LineSegments2(this.geometry, new LineMaterial({ ...common, ...pass })), {
        frustumCulled: false,
        renderOrder: 5,
      }),
    );
    this.object.add(...this.passes);
    this.reserve(128 * NUMBERS_PER_LINE);
  }

  /** Replaces all the lines with those that `draw` adds. */
  redraw(draw: () => void): void {
    this.length = 0;
    draw();
    const count = (this.geometry.instanceCount = this.length / NUMBERS_PER_LINE);
    this.object.visible = count > 0;
    this.passes[1].visible = count <= MAX_SEEN_THROUGH;
    for (const name of ['instanceStart', 'instanceColorStart']) {
      const { data } = this.geometry.getAttribute(name) as InterleavedBufferAttribute;
      data.clearUpdateRanges();
      data.addUpdateRange(0, this.length);
      data.needsUpdate = count > 0;
    }
  }

  /** `points` are the ends of lines, in pairs. */
  add(points: readonly Vec3[], colorName: string, transform: Transform = IDENTITY): void {
    this.reserve(this.length + 3 * points.length);
    if (colorName !== this.colorName) this.color.set((this.colorName = colorName));
    const { positions, colors, color } = this;
    const m = matrixOf(transform);
    for (const point of points) {
      for (let axis = 0; axis < 3; axis++) {
        positions[this.length + axis] =
          m[axis] * point[0] + m[4 + axis] * point[1] + m[8 + axis] * point[2] + m[12 + axis];
      }
      color.toArray(colors, this.length);
      this.length += 3;
    }
  }

  private reserve(length: number): void {
    if (length <= this.positions.length) return;
    const grown = (old: Float32Array): Float32Array<ArrayBuffer> => {
      const array = new Float32Array(2 * length);
      array.set(old);
      return array;
    };
    [this.positions, this.colors] = [grown(this.positions), grown(this.colors)];
    this.geometry.dispose();
    this.geometry = new LineSegmentsGeometry().setPositions(this.positions).setColors(this.colors);
    for (const pass of this.passes) pass.geometry = this.geometry;
  }
}
