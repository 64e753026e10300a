import {
  declarationProblems,
  reservedNameProblems,
  type DeclarationProblem,
} from '../../../io/project/declarationProblems';
import { ICON_NAMES } from '../../../model/components/icons';
import { ProjectConfig } from '../../../model/config/config';
import { ROOT, type Doc, type RecordRef } from '../../../records/change';
import { fitsSchema } from '../../../records/fits';
import { childSchema } from '../../../records/schema';
import { changingTo, removing } from '../fixes';
import type { Finding, Rule } from '../rule';
import type { Survey } from '../survey';

/** hillfort.json is judged by its own sound keys, since the catalog has none of a file with an error. */
const configOf = ({ kind, doc, catalog }: Survey): ProjectConfig =>
  kind.name === 'project'
    ? Object.fromEntries(
        [...doc[ROOT]].filter(([key, value]) => {
          const schema = childSchema(ProjectConfig, key);
          return schema && fitsSchema(schema, value);
        }),
      )
    : catalog.config;

function findingOf(ref: RecordRef, problem: DeclarationProblem, config: ProjectConfig): Finding {
  const { message, path, onKey, severity, meant, removable, lacks } = problem;
  const last = removable?.at(-1);
  const label = typeof last === 'number' ? 'Remove this one' : `Remove "${last}"`;
  return {
    message,
    at: { ...ref, path, onKey },
    ...(severity && { severity }),
    ...(lacks && { typo: { word: lacks.name, among: Object.keys(config[lacks.key] ?? {}) } }),
    fixes: [
      ...(meant === undefined ? [] : [changingTo(meant)]),
      ...(removable ? [removing(label, { ...ref, path: removable })] : []),
    ],
  };
}

export const badDeclaration: Rule<Doc> = {
  id: 'bad-declaration',
  description:
    'A variable has a default of the wrong type, names a struct or choices that are not declared, or contradicts itself.',
  severity: 'error',
  files: ['script', 'project'],
  check(doc, survey) {
    const config = configOf(survey);
    const tables = survey.kind.name === 'project' ? [ROOT] : ['variables', 'functions'];
    return tables.flatMap((table) =>
      [...doc[table]].flatMap(([id, record]) =>
        declarationProblems({ table, id }, record, config).map((problem) =>
          findingOf({ table, id }, problem, config),
        ),
      ),
    );
  },
};

export const reservedName: Rule<Doc> = {
  id: 'reserved-name',
  description:
    'hillfort.json declares a built-in type again, or a variable that every component or graph node has.',
  severity: 'error',
  files: ['project'],
  check(_, survey) {
    const config = configOf(survey);
    return [...reservedNameProblems(config)].map(({ path: [id, ...path], ...problem }) =>
      findingOf({ table: ROOT, id: String(id) }, { ...problem, path, removable: path }, config),
    );
  },
};

export const unknownIcon: Rule<Doc> = {
  id: 'unknown-icon',
  description: "A component type's icon is not one of VS Code's codicons, so none is shown.",
  severity: 'warning',
  files: ['project'],
  check: (_, survey) =>
    Object.entries(configOf(survey).components ?? {}).flatMap(([type, { icon }]) =>
      icon === undefined || ICON_NAMES.includes(icon)
        ? []
        : {
            message: `There is no codicon "${icon}".`,
            at: { table: ROOT, id: 'components', path: [type, 'icon'] },
            typo: { word: icon, among: ICON_NAMES },
          },
    ),
};
