import { plainValues } from './rows';
import { BAKED_VERSION } from './layout';
import type { Baked } from './section';

/** What only Hillfort's own loader and game have a use for. */
const PRIVATE_KINDS = ['sources', 'play'];

/** The sections of a baked file as plain arrays, one section a line. NaN becomes null. */
export function bakedJson({ axes, sections }: Pick<Baked, 'axes' | 'sections'>): string {
  const lines = sections
    .filter(({ kind }) => !PRIVATE_KINDS.includes(kind))
    .map(({ kind, name, rows, columns }) => {
      const plain = [...columns].map(([name, column]) => [name, plainValues(column)]);
      return JSON.stringify({ kind, name, rows, columns: Object.fromEntries(plain) });
    });
  const head = `"version":${BAKED_VERSION},"axes":[${axes.order}],"unitsPerMetre":${axes.unitsPerMetre}`;
  return `{${head},"sections":[\n${lines.join(',\n')}\n]}\n`;
}
