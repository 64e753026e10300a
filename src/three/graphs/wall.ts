import { BufferGeometry, Color, BufferAttribute, Mesh, MeshLambertMaterial } from 'three';
import { graphFields, type Graph } from '../../core/scene/graphs';
import { wallKind } from '../../core/model/graphs';
import type { Level } from '../../core/model/level';
import { wallMesh } from '../../core/scene/meshes';
import { NOISE } from '../water/shading';

const MASONRY = /* glsl */ `
  #include <color_fragment>
  vec2 stone = stonePoint / vec2(0.9, 0.42);
  float pixel = max(fwidth(stone.x), fwidth(stone.y));
  stone.x += 0.5 * floor(stone.y);
  vec2 toJoint = (0.5 - abs(fract(stone) - 0.5)) * vec2(2.1, 1.0);
  float joint = 1.0 - smoothstep(0.02, 0.05 + pixel, min(toJoint.x, toJoint.y));
  float shade = (0.82 + 0.36 * cellValue(floor(stone))) * (1.0 - 0.42 * joint);
  diffuseColor.rgb *= mix(shade, 0.92, smoothstep(0.15, 0.6, pixel));`;

const material = new MeshLambertMaterial({ vertexColors: true });
material.onBeforeCompile = (shader) => {
  shader.vertexShader = shader.vertexShader.replace(
    'void main() {',
    'varying vec2 stonePoint;\nvoid main() {\nstonePoint = uv;',
  );
  shader.fragmentShader = shader.fragmentShader
    .replace('void main() {', `varying vec2 stonePoint;\n${NOISE}\nvoid main() {`)
    .replace('#include <color_fragment>', MASONRY);
};

export function wallObject(level: Level, graph: Graph): Mesh {
  const { positions, normals, uvs } = wallMesh(level, graph);
  const channels = new Color(graphFields(level, graph, wallKind).color).toArray();
  const colors = positions.map((_, at) => channels[at % 3]);
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setAttribute('color', new BufferAttribute(colors, 3));
  return Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
}
