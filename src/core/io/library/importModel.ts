import { withDefaults } from '../../records/schema';
import {
  noAppearance,
  partSchemas,
  type DefinitionKind,
  type Part,
} from '../../model/catalog/definition';
import type { DefinitionContent } from './writeDefinition';

/** A definition of one part. An Object also draws it in play. */
export const contentWith = (kind: DefinitionKind, part: Part): DefinitionContent => ({
  ...noAppearance,
  parts: [part],
  components:
    kind === 'object'
      ? { mesh: { type: 'mesh', ...(part.type === 'model' && { model: part.src }) } }
      : {},
});

export const partWith = (type: Part['type'], values: object): Part =>
  ({ type, ...withDefaults(partSchemas[type], values) }) as Part;
