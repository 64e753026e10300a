import { tooLargeForFloat } from '../exporting/floats';
import { plainValues } from './rows';
import { BAKED_VERSION } from './layout';
import type { Baked, Section } from './section';
import { FIELDS } from './storage';

/** What only Hillfort's own loader and game have a use for, and what repeats the JSON columns. */
const PRIVATE_KINDS = ['sources', 'play', FIELDS];

/** JSON has no infinity, and null would pass for "no value". */
function checkFinite({ kind, name, columns }: Section): void {
  for (const [field, { type, width, values }] of columns) {
    const at = type === 'f32' ? values.findIndex((value) => Math.abs(+value) === Infinity) : -1;
    if (at < 0) continue;
    const id = columns.get('id')?.values[Math.floor(at / width)];
    throw tooLargeForFloat(`The ${field} of "${id ?? (name || kind)}"`);
  }
}

/** The sections of a baked file as plain arrays, one section a line. NaN becomes null. */
export function bakedJson({ axes, sections }: Pick<Baked, 'axes' | 'sections'>): string {
  sections.forEach(checkFinite);
  const lines = sections
    .filter(({ kind }) => !PRIVATE_KINDS.includes(kind))
    .map(({ kind, name, rows, columns }) => {
      const plain = [...columns].map(([name, column]) => [name, plainValues(column)]);
      return JSON.stringify({ kind, name, rows, columns: Object.fromEntries(plain) });
    });
  const head = `"version":${BAKED_VERSION},"axes":[${axes.order}],"unitsPerMetre":${axes.unitsPerMetre}`;
  return `{${head},"sections":[\n${lines.join(',\n')}\n]}\n`;
}
