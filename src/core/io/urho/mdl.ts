import { InputError } from '../../base/errors';

/** The finest level of one of a model's geometries, in our axes and with our winding. */
export interface MdlGeometry {
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
  /** As in glTF, v runs down the image. */
  readonly uvs?: Float32Array;
  readonly indices: Uint32Array;
}

type Vertices = Omit<MdlGeometry, 'indices'>;

interface VertexElement {
  readonly bytes: number;
  readonly meaning?: keyof Vertices;
}

/** What each bit of a `UMDL` element mask stands for. */
const MASKED_ELEMENTS: readonly VertexElement[] = [
  { bytes: 12, meaning: 'positions' },
  { bytes: 12, meaning: 'normals' },
  { bytes: 4 },
  { bytes: 8, meaning: 'uvs' },
  ...[8, 12, 12, 16, 16, 4, 16, 16, 16, 4].map((bytes) => ({ bytes })),
];
/** A `UMD2` element is a type, a semantic and an index, one byte each from the lowest. */
const TYPE_BYTES = [4, 4, 8, 12, 16, 4, 4];
const LISTED_MEANINGS = new Map<number, keyof Vertices>([
  [0x00_00_03, 'positions'],
  [0x00_01_03, 'normals'],
  [0x00_04_02, 'uvs'],
]);
const TRIANGLE_LIST = 0;

const damaged = (cause: string): InputError => new InputError(`This model is damaged: ${cause}.`);

/** Checks every length against the file before anything is allocated for it. */
class Cursor {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  take(length: number): DataView {
    if (length > this.bytes.length - this.at) throw damaged('it ends too soon');
    this.at += length;
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + this.at - length, length);
  }

  uint(): number {
    return this.take(4).getUint32(0, true);
  }

  list<T>(readItem: () => T): T[] {
    const items = [];
    for (let left = this.uint(); left > 0; left--) items.push(readItem());
    return items;
  }
}

function listedElement(code: number): VertexElement {
  const bytes = TYPE_BYTES[code & 0xff];
  if (!bytes) throw damaged('a vertex has an unknown kind of element');
  return { bytes, meaning: LISTED_MEANINGS.get(code) };
}

const maskedElements = (mask: number): VertexElement[] =>
  MASKED_ELEMENTS.filter((_, bit) => mask & (1 << bit));

function readVertices(cursor: Cursor, listed: boolean): Partial<Vertices> {
  const count = cursor.uint();
  const elements = listed
    ? cursor.list(() => listedElement(cursor.uint()))
    : maskedElements(cursor.uint());
  cursor.take(8); // The range that morphs move.
  const stride = elements.reduce((sum, { bytes }) => sum + bytes, 0);
  const data = cursor.take(count * stride);
  const vertices: { -readonly [K in keyof Vertices]?: Float32Array } = {};
  let offset = 0;
  for (const { bytes, meaning } of elements) {
    const size = bytes / 4;
    if (meaning) {
      vertices[meaning] = new Float32Array(count * size).map((_, index) => {
        const axis = index % size;
        const value = data.getFloat32(((index - axis) / size) * stride + offset + axis * 4, true);
        return axis === 2 ? -value : value;
      });
    }
    offset += bytes;
  }
  if (vertices.positions?.some((value) => !Number.isFinite(value)))
    throw damaged('a vertex has no finite position');
  return vertices;
}

function readIndices(cursor: Cursor): Uint32Array {
  const [count, size] = [cursor.uint(), cursor.uint()];
  if (size !== 2 && size !== 4) throw damaged(`its indices have ${size} bytes`);
  const data = cursor.take(count * size);
  return new Uint32Array(count).map((_, index) =>
    size === 2 ? data.getUint16(index * 2, true) : data.getUint32(index * 4, true),
  );
}

/** Reads an Urho3D `.mdl` in its rest pose. A component's materials go with the geometries in order. */
export function readMdl(bytes: Uint8Array): MdlGeometry[] {
  const magic = String.fromCharCode(...bytes.subarray(0, 4));
  if (magic !== 'UMDL' && magic !== 'UMD2')
    throw new InputError('This is not an Urho3D model: it starts with neither UMDL nor UMD2.');
  const cursor = new Cursor(bytes.subarray(4));
  const vertexBuffers = cursor.list(() => readVertices(cursor, magic === 'UMD2'));
  const indexBuffers = cursor.list(() => readIndices(cursor));
  return cursor.list(() => {
    cursor.take(cursor.uint() * 4); // The bone map.
    const [finest] = cursor.list(() => Array.from({ length: 6 }, () => cursor.uint()));
    if (!finest) throw damaged('a geometry has no level of detail');
    const [, type, vertexBuffer, indexBuffer, start, count] = finest;
    const { positions, normals, uvs } = vertexBuffers[vertexBuffer] ?? {};
    const all = indexBuffers[indexBuffer];
    if (!positions || !all || start + count > all.length)
      throw damaged('a geometry refers to data that is not there');
    const length = type === TRIANGLE_LIST ? count - (count % 3) : 0;
    const indices = all.slice(start, start + length).reverse();
    if (indices.some((index) => index * 3 >= positions.length))
      throw damaged('a triangle refers to a vertex that is not there');
    return { positions, normals, uvs, indices };
  });
}
