import { BufferGeometry, Color, Float32BufferAttribute, Mesh, MeshLambertMaterial } from 'three';
import { graphFields, type Graph } from '../../../src/core/scene/graphs';
import { wallKind } from '../../../src/core/model/graphs';
import { nodeTransform, segmentsOfWall } from '../../../src/core/scene/links';
import type { Level } from '../../../src/core/model/level';
import { add, type Vec3 } from '../../../src/core/base';
import { NOISE } from '../water/shading';

/** How far a wall goes on under the ground, so that no gap opens on a slope. */
const FOOTING = 0.6;
/** How much wider and higher the post at each node is. It covers the joint between two links. */
const POST_EXTRA = 0.2;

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

/** A block's faces, anticlockwise from outside. A corner's bits pick its far end, top and left side. */
const FACES = [
  { corners: [0, 1, 3, 2], across: 'length', up: 'height' },
  { corners: [5, 4, 6, 7], across: 'length', up: 'height' },
  { corners: [4, 0, 2, 6], across: 'side', up: 'height' },
  { corners: [1, 5, 7, 3], across: 'side', up: 'height' },
  { corners: [2, 3, 7, 6], across: 'length', up: 'side' },
] as const;

/** Collects upright blocks, with texture coordinates in metres so that courses of stone stay level. */
class Masonry {
  private readonly positions: number[] = [];
  private readonly uvs: number[] = [];

  addBlock(from: Vec3, to: Vec3, height: number, thickness: number): void {
    const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
    const [dx, dz] = [(to[0] - from[0]) / length, (to[2] - from[2]) / length];
    for (const { corners, across, up } of FACES) {
      for (const bits of [0, 1, 2, 0, 2, 3].map((index) => corners[index])) {
        const side = (bits & 4 ? -0.5 : 0.5) * thickness;
        const [x, y, z] = add(bits & 1 ? to : from, [
          -dz * side,
          bits & 2 ? height : -FOOTING,
          dx * side,
        ]);
        const measures = { length: x * dx + z * dz, height: y, side: side + thickness / 2 };
        this.positions.push(x, y, z);
        this.uvs.push(measures[across], measures[up]);
      }
    }
  }

  geometry(color: Color): BufferGeometry {
    const channels = color.toArray();
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('uv', new Float32BufferAttribute(this.uvs, 2))
      .setAttribute(
        'color',
        new Float32BufferAttribute(
          this.positions.map((_, at) => channels[at % 3]),
          3,
        ),
      );
    geometry.computeVertexNormals();
    return geometry;
  }
}

export function wallMesh(level: Level, graph: Graph): Mesh {
  const { height, thickness, color } = graphFields(level, graph, wallKind);
  const masonry = new Masonry();
  for (const { from, to } of segmentsOfWall(level, graph))
    masonry.addBlock(from, to, height, thickness);
  const half = (thickness * Math.SQRT2 + POST_EXTRA) / 2;
  for (const id of graph.nodes) {
    const { position } = nodeTransform(level, id);
    const [west, east] = [-half, half].map((x) => add(position, [x, 0, 0]));
    masonry.addBlock(west, east, height + POST_EXTRA, 2 * half);
  }
  const mesh = new Mesh(masonry.geometry(new Color(color)), material);
  return Object.assign(mesh, { castShadow: true, receiveShadow: true });
}
