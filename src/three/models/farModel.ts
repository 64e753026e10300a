import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { memoized } from '../../core/base';
import { modelOf, type Model, type ModelPart } from './model';

const SIDES = 5;
/** A hull through so few corners would look thinner than the model. */
const WIDENING = 1.15;

interface Corner {
  readonly part: ModelPart;
  readonly index: number;
  readonly point: Vector3;
}

function farthestCorner({ parts }: Model, direction: Vector3): Corner {
  const point = new Vector3();
  let best: Corner | undefined;
  for (const part of parts) {
    const positions = part.geometry.getAttribute('position');
    for (let index = 0; index < positions.count; index++) {
      point.fromBufferAttribute(positions, index);
      if (!best || point.dot(direction) > best.point.dot(direction))
        best = { part, index, point: point.clone() };
    }
  }
  return best!;
}

/** It takes the first corner's material and one texel of it, since a texture may be an atlas. */
function triangleOf(corners: readonly Corner[]): ModelPart {
  const [first] = corners;
  const positions = corners.flatMap(({ point }) => point.toArray());
  const geometry = new BufferGeometry().setAttribute(
    'position',
    new Float32BufferAttribute(positions, 3),
  );
  for (const name of ['uv', 'color']) {
    const source = first.part.geometry.getAttribute(name);
    if (!source) continue;
    const values = corners.flatMap((corner) => {
      const { index } = name === 'color' && corner.part === first.part ? corner : first;
      return Array.from({ length: source.itemSize }, (_, component) =>
        source.getComponent(index, component),
      );
    });
    geometry.setAttribute(name, new Float32BufferAttribute(values, source.itemSize));
  }
  geometry.computeVertexNormals();
  return { geometry, material: first.part.material };
}

/** Ten triangles through a model's outermost corners, in its colours, to draw it with from afar. */
export const farModelOf = memoized((model: Model): Model => {
  // The corners of cut-out foliage are clear, so its hull would be too.
  const hasHoles = model.parts.some(
    ({ material }) => material.alphaTest > 0 || material.transparent,
  );
  if (hasHoles || model.triangles <= 2 * SIDES) return model;
  const [top, bottom] = [1, -1].map((y) => farthestCorner(model, new Vector3(0, y, 0)));
  const { center } = model.sphere;
  const ring = Array.from({ length: SIDES }, (_, side) => {
    const corner = farthestCorner(
      model,
      new Vector3().setFromCylindricalCoords(1, (2 * Math.PI * side) / SIDES, 0),
    );
    corner.point.sub(center).multiply({ x: WIDENING, y: 1, z: WIDENING }).add(center);
    return corner;
  });
  const triangles = ring.flatMap((corner, side) => {
    const next = ring[(side + 1) % SIDES];
    return [triangleOf([corner, next, top]), triangleOf([next, corner, bottom])];
  });
  const far = modelOf(triangles, model.drawDistance);
  // So that disposing of a model frees its far version too.
  model.parts[0].geometry.addEventListener('dispose', () =>
    far.parts.forEach(({ geometry }) => geometry.dispose()),
  );
  return far;
});
