import { mesh } from '../components/builtIn/mesh';
import { skeletalMesh } from '../components/builtIn/skeletalMesh';
import { nodeChoiceOf, type NodeChoice } from '../components/nodeChoice';
import { componentsOfType } from './resolveComponents';
import { withTransform, type Placed, type Transform } from '../../base/math/transform';
import type { Definition, Part } from './definition';

/** A transform as it is stored. */
export const placedOf = (transform: Transform): Required<Placed> =>
  withTransform({} as Required<Placed>, transform);

export const modelPart = (
  src: string,
  transform: Transform,
  nodes: NodeChoice = {},
): Extract<Part, { type: 'model' }> => ({
  type: 'model',
  src,
  ...nodeChoiceOf(nodes),
  ...placedOf(transform),
});

/** The models that a definition's mesh components name. */
const meshParts = ({ components }: Pick<Definition, 'components'>): Part[] =>
  [...componentsOfType(components, mesh), ...componentsOfType(components, skeletalMesh)].flatMap(
    ({ fields, transform }) => (fields.model ? modelPart(fields.model, transform, fields) : []),
  );

/** What stands for a definition: the parts in `editor.xml` or, without any, its meshes. */
export const partsOf = (definition: Pick<Definition, 'parts' | 'components'>): readonly Part[] =>
  definition.parts.length > 0 ? definition.parts : meshParts(definition);

/** The model and image files that are drawn for a definition. */
export const sourcesOf = (definition: Definition): string[] =>
  partsOf(definition).flatMap((part) => ('src' in part ? part.src : []));
