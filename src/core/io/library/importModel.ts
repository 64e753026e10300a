import { withDefaults } from '../../records/schema';
import {
  noAppearance,
  partSchemas,
  type DefinitionKind,
  type Part,
} from '../../model/catalog/definition';
import type { DefinitionContent } from './writeDefinition';

/** A definition of one part. An Object also draws it in play, and one of a model collides. */
export const contentWith = (kind: DefinitionKind, part: Part): DefinitionContent => ({
  ...noAppearance,
  parts: [part],
  components:
    kind === 'object'
      ? part.type === 'model'
        ? { mesh: { type: 'mesh', model: part.src }, collider: { type: 'collider', shape: 'mesh' } }
        : { mesh: { type: 'mesh' } }
      : {},
});

export const partWith = (type: Part['type'], values: object): Part =>
  ({ type, ...withDefaults(partSchemas[type], values) }) as Part;
