import { registeredComponents } from '../../model/components/registry';
import { registryOf } from '../../model/config/config';
import { RESERVED_COMPONENT_TYPES, RESERVED_GRAPH_KINDS } from '../../model/config/reservedNames';
import { registeredGraphKinds } from '../../model/graphs/kinds';
import { ROOT, type Doc } from '../../records/change';
import type { Rule } from './rule';

const DECLARATIONS = [
  {
    key: 'components',
    noun: 'component type',
    registered: registeredComponents,
    reserved: RESERVED_COMPONENT_TYPES,
  },
  {
    key: 'graphKinds',
    noun: 'kind of graph',
    registered: registeredGraphKinds,
    reserved: RESERVED_GRAPH_KINDS,
  },
];

export const hiddenBuiltIn: Rule<Doc> = {
  id: 'hidden-built-in',
  description:
    'hillfort.json declares a component type or a kind of graph with the name of a newer built-in one, which the project then cannot use.',
  severity: 'warning',
  files: ['project'],
  check: (doc, { catalog }) =>
    DECLARATIONS.flatMap(({ key, noun, registered, reserved }) =>
      Object.keys(doc[ROOT].get(key) ?? {})
        .filter((name) => !reserved.has(name) && registered(registryOf(catalog.config)).has(name))
        .map((name) => ({
          message: `"${name}" is also a built-in ${noun}. Yours is used. Rename yours to use both.`,
          at: { table: ROOT, id: key, path: [name], onKey: true },
        })),
    ),
};
