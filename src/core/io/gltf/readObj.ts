import { mapFileOf, statementsOf } from '../models/modelFiles';
import type { Vec3 } from '../../base/math/transform';
import { readBytes, type Files } from '../../base/files';
import { folderOf, resolveWithin } from '../../base/paths';
import { linearOf } from '../exporting/colors';
import { flatSurface, type Paint, type Surface } from './surface';

const PLAIN: Paint = { name: 'Plain', color: [0.48, 0.46, 0.4, 1] };

/** The lists that a face's corner refers to, in the order that it gives them. */
const LISTS = ['v', 'vt', 'vn'];
type Corner = (number[] | undefined)[];

async function readPaints(files: Files, folder: string, obj: string): Promise<Map<string, Paint>> {
  const paints = new Map<string, Paint>();
  for (const path of statementsOf(obj, 'mtllib').flatMap(
    (library) => resolveWithin(folder, library) ?? [],
  )) {
    for (const block of new TextDecoder()
      .decode(await files.read(path))
      .split(/^(?=[ \t]*newmtl\b)/im)) {
      const [name] = statementsOf(block, 'newmtl');
      const [map] = statementsOf(block, 'map_Kd').flatMap(
        (line) => resolveWithin(folderOf(path), mapFileOf(line)) ?? [],
      );
      const image = map === undefined ? undefined : await files.read(map);
      const [diffuse = image ? '1' : '0.75'] = statementsOf(block, 'Kd');
      const [red, green = red, blue = red] = diffuse
        .split(/\s+/)
        .map((word) => linearOf(Number(word) || 0));
      paints.set(name, { name, color: [red, green, blue, 1], images: { BaseColor: image } });
    }
  }
  return paints;
}

function surfaceOf([paint, corners]: [Paint, Corner[]]): Surface {
  const flat = flatSurface(
    corners.map(([position]) => position!.slice(0, 3) as Vec3),
    paint,
  );
  const listed = (list: number, take: (values: number[]) => number[]): Float32Array | undefined =>
    corners.every((corner) => corner[list])
      ? new Float32Array(corners.flatMap((corner) => take(corner[list]!)))
      : undefined;
  return {
    ...flat,
    // In an OBJ, v runs up the image.
    uvs: listed(1, ([u, v]) => [u, 1 - v]),
    normals: listed(2, (normal) => normal.slice(0, 3)) ?? flat.normals,
  };
}

export async function readObj(files: Files, path: string): Promise<Surface[]> {
  const text = new TextDecoder().decode(await readBytes(files, path));
  const paints = await readPaints(files, folderOf(path), text);
  const lists = LISTS.map((): number[][] => []);
  const triangles = new Map<Paint, Corner[]>();
  let paint = PLAIN;
  for (const line of text.split('\n')) {
    const [keyword, ...words] = line.trim().split(/\s+/);
    lists[LISTS.indexOf(keyword)]?.push([0, 1, 2].map((at) => Number(words[at]) || 0));
    if (keyword === 'usemtl') paint = paints.get(words.join(' ')) ?? PLAIN;
    if (keyword !== 'f') continue;
    const corners = words
      .map((word) => word.split('/', LISTS.length).map(Number))
      .map((numbers) =>
        numbers.map((number, list) =>
          number ? lists[list].at(number > 0 ? number - 1 : number) : undefined,
        ),
      )
      .filter(([position]) => position);
    if (!triangles.has(paint)) triangles.set(paint, []);
    for (let at = 2; at < corners.length; at++)
      triangles.get(paint)!.push(corners[0], corners[at - 1], corners[at]);
  }
  return [...triangles].map(surfaceOf);
}
