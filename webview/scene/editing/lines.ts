import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Group,
  LineBasicMaterial,
  LineSegments,
} from 'three';
import { IDENTITY, matrixOf, type Transform, type Vec3 } from '../../../src/core/math/transform';

/** Coloured lines that are redrawn often. Where something hides them, they show through faintly. */
export class Lines {
  readonly object = new Group();
  private readonly passes: LineSegments[];
  private geometry = new BufferGeometry();
  private positions = new Float32Array(0);
  private colors = new Float32Array(0);
  private length = 0;
  private readonly color = new Color();
  private colorName = '';

  constructor(hiddenOpacity: number) {
    const common = { vertexColors: true, transparent: true, fog: false, depthWrite: false };
    this.passes = [{}, { depthTest: false, opacity: hiddenOpacity }].map((pass) =>
      Object.assign(
        new LineSegments(this.geometry, new LineBasicMaterial({ ...common, ...pass })),
        {
          frustumCulled: false,
          renderOrder: 5,
        },
      ),
    );
    this.object.add(...this.passes);
    this.reserve(3 * 1024);
  }

  /** Replaces all the lines with those that `draw` adds. */
  redraw(draw: () => void): void {
    this.length = 0;
    draw();
    this.object.visible = this.length > 0;
    this.geometry.setDrawRange(0, this.length / 3);
    for (const attribute of Object.values(this.geometry.attributes) as BufferAttribute[]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.length);
      attribute.needsUpdate = this.length > 0;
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
    const attribute = (array: Float32Array): BufferAttribute =>
      new BufferAttribute(array, 3).setUsage(DynamicDrawUsage);
    [this.positions, this.colors] = [grown(this.positions), grown(this.colors)];
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute('position', attribute(this.positions))
      .setAttribute('color', attribute(this.colors));
    for (const pass of this.passes) pass.geometry = this.geometry;
  }
}
