import type { Transform } from '../../base/math/transform';
import { transformIn, type Axes } from '../exporting/axes';

export const NUMBER_ARRAYS = {
  u8: Uint8Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
} as const;
export type NumberType = keyof typeof NUMBER_ARRAYS;

export interface NumberArrays {
  u8: Uint8Array;
  i32: Int32Array;
  u32: Uint32Array;
  f32: Float32Array;
  f64: Float64Array;
}

export interface NumberColumn {
  readonly type: NumberType;
  /** The numbers in each row. */
  readonly width: number;
  readonly values: NumberArrays[NumberType];
}

export interface TextColumn {
  readonly type: 'text' | 'json';
  readonly width: 1;
  /** In a file that was read, they are decoded when first asked for. */
  readonly values: readonly string[];
}

export type Column = NumberColumn | TextColumn;

/** One kind of data, as a table whose columns each lie in one piece. */
export interface Section {
  readonly kind: string;
  /** Which layer, doodad, component type and so on. Empty where there is only one of the kind. */
  readonly name: string;
  readonly rows: number;
  readonly columns: ReadonlyMap<string, Column>;
}

export interface Baked {
  readonly axes: Axes;
  /** The SHA-256 of the level's file. */
  readonly levelHash: Uint8Array;
  /** The SHA-256 of the files that the `sources` section lists. */
  readonly dependencyHash: Uint8Array;
  readonly sections: readonly Section[];
}

export const isText = (column: Column): column is TextColumn =>
  column.type === 'text' || column.type === 'json';

export function numbers(type: NumberType, values: ArrayLike<number>, width = 1): NumberColumn {
  const Packed: new (values: ArrayLike<number>) => NumberColumn['values'] = NUMBER_ARRAYS[type];
  return { type, width, values: values instanceof Packed ? values : new Packed(values) };
}

export const texts = (values: readonly string[]): TextColumn => ({
  type: 'text',
  width: 1,
  values,
});

export const jsons = (values: readonly unknown[]): TextColumn => ({
  type: 'json',
  width: 1,
  values: values.map((value) => JSON.stringify(value ?? null)),
});

/** Of 32-bit floats. */
export function vectors(rows: readonly ArrayLike<number>[], width: number): NumberColumn {
  const values = new Float32Array(rows.length * width);
  for (let row = 0, at = 0; row < rows.length; row++)
    for (let part = 0; part < width; part++) values[at++] = rows[row][part];
  return { type: 'f32', width, values };
}

export function section(kind: string, name: string, written: Record<string, Column>): Section {
  const columns = new Map<string, Column>();
  for (const key in written) columns.set(key, written[key]);
  const [{ values, width }] = columns.values();
  return { kind, name, rows: values.length / width, columns };
}

export function transformColumns(
  axes: Axes,
  transforms: readonly Transform[],
): Record<keyof Transform, Column> {
  const converted = transforms.map((transform) => transformIn(axes, transform));
  const column = (field: keyof Transform, width: number): Column =>
    vectors(
      converted.map((transform) => transform[field]),
      width,
    );
  return {
    position: column('position', 3),
    quaternion: column('quaternion', 4),
    scale: column('scale', 3),
  };
}

/** Whether it was baked with `--assets`. */
export const hasAssets = ({ sections }: Pick<Baked, 'sections'>): boolean =>
  sections.some(({ kind }) => kind === 'meshes');
