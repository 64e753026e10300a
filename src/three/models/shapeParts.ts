import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Matrix4,
  MeshLambertMaterial,
  SRGBColorSpace,
} from 'three';
import { shapeColors, shapeTriangles, STAND_IN, type ShapePart } from '../../core/io/models';
import { matrixOf, transformOf, type Placed, type Vec3 } from '../../core/base';
import { modelOf, transformedPart, type Model, type ModelPart } from './model';

const material = new MeshLambertMaterial({ vertexColors: true });

export const matrixOfPlaced = (placed: Placed): Matrix4 =>
  new Matrix4().fromArray(matrixOf(transformOf(placed)));

/** Flat-shaded, and in one material for all colours, so that a model of shapes is one draw call. */
export function shapePart(part: ShapePart): ModelPart {
  const corners = shapeTriangles(part);
  const colors = shapeColors(part, corners).flatMap((color) =>
    new Color().setRGB(...color, SRGBColorSpace).toArray(),
  );
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(corners.flat(), 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
  geometry.computeVertexNormals();
  return transformedPart({ geometry, material }, matrixOfPlaced(part));
}

const upright = (position: Vec3): Required<Placed> => ({
  position,
  rotation: [0, 0, 0],
  scale: [1, 1, 1],
});

export const standInPart = (): ModelPart => shapePart(STAND_IN);

/** For an entity that draws nothing, so that it can still be seen and clicked. */
export const markerModel = (): Model =>
  modelOf(
    [
      shapePart({
        type: 'sphere',
        radius: 0.3,
        sides: 8,
        color: '#7fd0ff',
        ...upright([0, 1.1, 0]),
      }),
      shapePart({
        type: 'cone',
        radius: 0.22,
        height: 0.95,
        sides: 8,
        color: '#4aa8e8',
        ...upright([0, 0.475, 0]),
        rotation: [180, 0, 0],
      }),
    ],
    2000,
  );
