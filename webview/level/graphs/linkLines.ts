import { Quaternion, Vector3, type Color, type Object3D } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { middleOf } from '../../../src/core/scene/links';
import { subtract, type Quat, type Vec3 } from '../../../src/core/base';
import { ARROWHEAD, markerMeshes, type Marker } from './markers';

export interface Arrow {
  readonly path: readonly Vec3[];
  readonly color: Color;
}

const overAll = { transparent: true, depthTest: false, vertexColors: true };
/** A dark line under the coloured one keeps it clear on snow and sand alike. */
const materials = [
  new LineMaterial({ ...overAll, linewidth: 4, color: '#303030' }),
  new LineMaterial({ ...overAll, linewidth: 2 }),
];
const UP = new Vector3(0, 1, 0);

/** Links are bold while they are being worked on, and otherwise leave the road or wall in view. */
export function setLinksBold(isBold: boolean): void {
  const [outline, line] = materials;
  outline.visible = isBold;
  Object.assign(line, isBold ? { linewidth: 2, opacity: 1 } : { linewidth: 1.25, opacity: 0.8 });
}

function lines(arrows: readonly Arrow[], renderOrder: number): Object3D[] {
  const ends = arrows.flatMap(({ path, color }) =>
    path.slice(1).flatMap((to, index) => [path[index], to].map((point) => ({ point, color }))),
  );
  if (ends.length === 0) return [];
  const geometry = new LineSegmentsGeometry()
    .setPositions(ends.flatMap(({ point }) => point))
    .setColors(ends.flatMap(({ color }) => color.toArray()));
  return materials.map((material, layer) =>
    Object.assign(new LineSegments2(geometry, material), { renderOrder: renderOrder + layer }),
  );
}

export function arrowhead({ path, color }: Arrow): Marker {
  const { point, from, to } = middleOf(path);
  const turn = new Quaternion().setFromUnitVectors(
    UP,
    new Vector3(...subtract(to, from)).normalize(),
  );
  const quaternion = turn.toArray() as Quat;
  return { shape: ARROWHEAD, color, transform: { position: point, quaternion, scale: [1, 1, 1] } };
}

/** Arrows and boxes over everything else. They take four render orders, from the one that is given. */
export const diagram = (
  arrows: readonly Arrow[],
  boxes: readonly Marker[],
  renderOrder: number,
): Object3D[] => [
  ...lines(arrows, renderOrder),
  ...markerMeshes([...arrows.map(arrowhead), ...boxes], renderOrder + 2),
];
