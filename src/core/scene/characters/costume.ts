import { IDENTITY } from '../../base/math/transform';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import type { Part } from '../../model/catalog/definition';
import { modelPart, partsOf } from '../../model/catalog/parts';
import type { Look } from '../entities/visuals';
import { FIGURE_TAG, limbsOf } from './limbs';

/** What a look is made of, as far as it may be animated. */
export interface Costume {
  readonly parts: readonly Part[];
  /** Whether it is made of shapes that have limbs. */
  readonly isFigure: boolean;
}

export const costumeOfParts = (parts: readonly Part[], tags: readonly string[]): Costume => ({
  parts,
  isFigure:
    tags.includes(FIGURE_TAG) &&
    parts.every(({ type }) => type !== 'model') &&
    limbsOf(parts).length > 0,
});

export function costumeOf(catalog: Catalog, { source, name, nodes }: Look): Costume {
  if (source === 'file') return costumeOfParts([modelPart(name, IDENTITY, nodes)], []);
  const definition = source === 'object' ? findDefinition(catalog, source, name) : undefined;
  return costumeOfParts(definition ? partsOf(definition) : [], definition?.tags ?? []);
}

export const modelFilesOf = ({ parts }: Costume): string[] =>
  parts.flatMap((part) => (part.type === 'model' ? part.src : []));
