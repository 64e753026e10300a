import type { TSchema } from '@sinclair/typebox';
import { memoized } from '../../../base/memo';
import { prefabNameOf } from '../../../io/project/scanPrefabs';
import type { Catalog } from '../../../model/catalog/catalog';
import { componentSchemaOf, componentTypes } from '../../../model/catalog/resolveComponents';
import { fieldsMarked, lacksRequiredValue } from '../../../model/config/fieldValues';
import { variableSchemas } from '../../../model/config/variableSchema';
import { kindOfNode } from '../../../model/graphs/graphNode';
import { graphKinds } from '../../../model/graphs/kinds';
import type { Doc } from '../../../records/change';
import type { Path } from '../../../records/json';
import type { Location } from '../../../records/problem';
import { partsOf } from '../../context/parts';
import { ALL_FILES, type Finding, type Rule } from '../rule';
import type { EntityCheck, RecordCheck } from '../survey';

const [required, files] = ['isRequired', 'extensions'].map(fieldsMarked);

const declaredSchemas = memoized(({ config, scriptVariables }: Catalog): TSchema[] => [
  ...[...componentTypes(config).values(), ...graphKinds(config).values()].map(
    ({ schema }) => schema,
  ),
  ...Object.values(scriptVariables).flatMap((each) => Object.values(variableSchemas(each, config))),
]);

/** `"item" of item 2 of "drops"`. */
const nameOf = (path: Path): string =>
  path
    .map((step) => (typeof step === 'number' ? `item ${step + 1}` : `"${step}"`))
    .reverse()
    .join(' of ');

const lackingIn = (
  schema: TSchema | undefined,
  value: unknown,
  owner: string,
  at: Required<Omit<Location, 'onKey'>>,
): Finding[] =>
  [...(schema ? required.valuesIn(schema, value) : [])]
    .filter(({ schema, written }) => lacksRequiredValue(schema, written))
    .map(({ path }) => ({
      message: `${owner} needs a value for ${nameOf(path)}.`,
      at: { ...at, path: [...at.path, ...path] },
    }));

const lackingOnEntity: EntityCheck<Finding> = ({ id, record, archetype }, { catalog }) =>
  Object.entries(archetype.merged).flatMap(([key, component]) =>
    lackingIn(componentSchemaOf(catalog, record, key), component, `The component "${key}"`, {
      table: 'entities',
      id,
      path: ['components', key],
    }),
  );

export const requiredValue: Rule = {
  id: 'required-value',
  description:
    'A required variable is unset or empty. A prefab may leave that to the levels that place it.',
  severity: 'error',
  check(_, survey) {
    const { catalog, file } = survey;
    if (!declaredSchemas(catalog).some(required.occursIn)) return [];
    if (prefabNameOf(catalog.config, file) !== undefined) return [];
    const onNodes = [...survey.scene.level.graphNodes].flatMap(([id, node]) =>
      lackingIn(graphKinds(catalog.config).get(kindOfNode(node))?.schema, node, 'The node', {
        table: 'graphNodes',
        id,
        path: [],
      }),
    );
    return [...survey.eachEntity(lackingOnEntity), ...onNodes];
  },
};

/** The files in a value that are not of a kind that their variable takes. */
export const extensionProblems = (
  schema: TSchema,
  value: unknown,
): { message: string; path: Path }[] =>
  [...files.valuesIn(schema, value)].flatMap(({ schema: { extensions }, written, path }) => {
    const endings = (extensions as string[]).map((extension) => `.${extension}`);
    if (typeof written !== 'string' || written === '') return [];
    if (endings.some((ending) => written.toLowerCase().endsWith(ending))) return [];
    return { message: `"${written}" does not end in ${endings.join(' or ')}.`, path };
  });

const wrongFilesIn: RecordCheck<unknown, Finding> = (record, at, survey) =>
  partsOf(survey, at, record).flatMap((part) =>
    extensionProblems(part.schema, part.value).map(({ message, path }) => ({
      message,
      at: { ...at, path: [...part.path, ...path] },
    })),
  );

export const wrongExtension: Rule<Doc> = {
  id: 'wrong-extension',
  description: 'An asset variable names a kind of file that its declaration does not list.',
  severity: 'error',
  files: ALL_FILES,
  check: (_, survey) =>
    survey.kind.name !== 'level' || declaredSchemas(survey.catalog).some(files.occursIn)
      ? survey.everywhere(wrongFilesIn)
      : [],
};
