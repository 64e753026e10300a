import type { Scene } from '../../scene/level/scene';
import { meshOnEntity } from '../../scene/solids/solidMeshes';
import { builtSolids } from '../../scene/solids/solids';
import { pointIn, type Axes } from '../exporting/axes';
import type { Vec3 } from '../../base/math/transform';
import { numbers, section, texts, type Column, type Section } from './section';

/** What is left of each solid, as a closed mesh in its entity's axes. A level without solids has none. */
export function solidSections(scene: Scene, axes: Axes, chosen = scene.entities): Section[] {
  const solids = builtSolids(scene, chosen);
  if (solids.length === 0) return [];
  const rowOf = new Map(chosen.sorted().map(([id], row) => [id, row]));
  const [positions, corners]: number[][] = [[], []];
  const rows = solids.map((solid) => {
    const mesh = meshOnEntity(scene, solid);
    const row = {
      entityRow: rowOf.get(solid.placed.entity)!,
      firstVertex: positions.length / 3,
      vertexCount: mesh.positions.length / 3,
      firstTriangle: corners.length / 3,
      triangleCount: mesh.indices.length / 3,
    };
    for (let at = 0; at < mesh.positions.length; at += 3)
      positions.push(...pointIn(axes, [...mesh.positions.subarray(at, at + 3)] as Vec3));
    for (const corner of mesh.indices) corners.push(corner);
    return row;
  });
  const columns = Object.keys(rows[0]).map((name): [string, Column] => [
    name,
    numbers(
      'u32',
      rows.map((row) => row[name as keyof typeof row]),
    ),
  ]);
  return [
    section('solids', '', {
      ...Object.fromEntries(columns),
      componentId: texts(solids.map(({ placed }) => placed.component)),
    }),
    section('solidVertices', '', { position: numbers('f32', positions, 3) }),
    section('solidTriangles', '', { corners: numbers('u32', corners, 3) }),
  ];
}
