import { Mesh, MeshLambertMaterial, PlaneGeometry } from 'three';
import type { Stage } from './stage';

export const GRID = /* glsl */ `
  varying vec2 floorPoint;
  float gridLine(float size) {
    vec2 cell = floorPoint / size, pixel = fwidth(cell);
    vec2 away = abs(fract(cell - 0.5) - 0.5) / pixel;
    return (1.0 - min(min(away.x, away.y), 1.0)) * (1.0 - smoothstep(0.05, 0.3, max(pixel.x, pixel.y)));
  }`;

/** An endless floor, ruled in metres, for where there is no terrain. Its owner sets its height. */
export function createFloor(stage: Stage): Mesh {
  const material = new MeshLambertMaterial({
    color: '#8d9384',
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      'void main() {',
      'varying vec2 floorPoint;\nvoid main() {\nfloorPoint = (modelMatrix * vec4(position, 1.0)).xz;',
    );
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${GRID}\nvoid main() {`)
      .replace(
        '#include <color_fragment>',
        'diffuseColor.rgb *= 1.0 - 0.2 * gridLine(1.0) - 0.25 * gridLine(10.0) - 0.2 * gridLine(100.0);',
      );
  };
  const floor = new Mesh(new PlaneGeometry(2, 2, 16, 16).rotateX(-Math.PI / 2), material);
  floor.receiveShadow = true;
  stage.scene.add(floor);
  stage.beforeDraw(({ focus, distance }) => {
    floor.position.setX(focus.x).setZ(focus.z);
    floor.scale.setScalar(3000 + 3 * distance);
  });
  return floor;
}
