import { vec3 } from 'gl-matrix';
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  Points,
  PointsMaterial,
} from 'three';
import type { Ray, Vec3 } from '../../../src/core/base';
import type { ScreenPoint, Viewport } from '../viewport';

export const ACTIVE_KNOB = '#ffeb3b';
const RIM = '#101010';
/** In pixels. */
const REACH = 9;

/** Points that can be dragged, drawn in front of everything at one size. */
export class Knobs {
  readonly object = new Group();
  /** Dark squares, with smaller coloured ones on them. */
  private readonly squares = [
    { size: 12, color: RIM },
    { size: 9, vertexColors: true },
  ].map((look, at) => {
    const material = new PointsMaterial({
      ...look,
      sizeAttenuation: false,
      depthTest: false,
      transparent: true,
      fog: false,
    });
    return Object.assign(new Points(new BufferGeometry(), material), {
      renderOrder: 6 + at,
      frustumCulled: false,
      visible: false,
    });
  });

  constructor() {
    this.object.add(...this.squares);
  }

  show(knobs: readonly { point: Vec3; color: string }[]): void {
    const positions = knobs.flatMap(({ point }) => point);
    const colors = knobs.flatMap(({ color }) => new Color(color).toArray());
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('color', new Float32BufferAttribute(colors, 3));
    this.squares[0].geometry.dispose();
    for (const squares of this.squares)
      Object.assign(squares, { geometry, visible: knobs.length > 0 });
  }
}

/** Of those under the pointer, the nearest to the camera. */
export function knobUnder<K extends { readonly point: Vec3 }>(
  viewport: Viewport,
  knobs: readonly K[],
  { clientX, clientY, ray }: ScreenPoint & { readonly ray: Ray },
): K | undefined {
  const away = ({ point }: K): number => vec3.distance(point, ray.origin);
  return knobs
    .filter(({ point }) => {
      const spot = viewport.toScreen(point);
      return spot && Math.hypot(spot.clientX - clientX, spot.clientY - clientY) <= REACH;
    })
    .sort((a, b) => away(a) - away(b))[0];
}
