import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
} from 'three';
import { SURFACES, type TilePicture } from './messages';

/** The mesh follows the ground only roughly, so it is drawn this far above it. */
export const LIFT = 0.15;

const geometryOf = (positions: Float32Array): BufferGeometry =>
  new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));

/** The tiles of the navigation mesh, as a tinted sheet with a line where it ends. */
export class MeshView {
  readonly object = new Group();
  readonly tiles = new Map<number, { picture: TilePicture; parts: (Mesh | LineSegments)[] }>();
  private readonly sheet = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    opacity: 0.45,
    depthWrite: false,
    toneMapped: false,
    polygonOffset: true,
    polygonOffsetFactor: -2,
  });
  private readonly line = new LineBasicMaterial({
    color: '#06323a',
    transparent: true,
    opacity: 0.8,
  });

  constructor() {
    this.object.position.y = LIFT;
  }

  show(key: number, picture: TilePicture | undefined): void {
    for (const part of this.tiles.get(key)?.parts ?? []) part.removeFromParent().geometry.dispose();
    this.tiles.delete(key);
    if (!picture || picture.surfaces.length === 0) return;
    const colors = new Float32Array(picture.positions.length);
    const color = new Color();
    picture.surfaces.forEach((surface, triangle) => {
      color.set(SURFACES[surface].color);
      for (let corner = 0; corner < 3; corner++) color.toArray(colors, 9 * triangle + 3 * corner);
    });
    const sheet = geometryOf(picture.positions).setAttribute(
      'color',
      new BufferAttribute(colors, 3),
    );
    const parts = [
      new Mesh(sheet, this.sheet),
      new LineSegments(geometryOf(picture.rim), this.line),
    ];
    for (const part of parts) part.renderOrder = 4;
    this.object.add(...parts);
    this.tiles.set(key, { picture, parts });
  }
}
