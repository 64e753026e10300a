import { componentTypes } from '../../model/catalog/resolveComponents';
import { graphKinds } from '../../model/graphs/kinds';
import type { Catalog } from '../../model/catalog/catalog';
import { structsOf } from '../../model/scripts/nodes/structs';
import type { Lookup } from './members';
import { membersOfType } from './members';
import type { Name } from './reference';

/** A name that nothing has, and those that could have been meant. */
export interface Dangling {
  readonly message: string;
  readonly among: readonly string[];
}

/** What is wrong with the name of a component, variable or function, if anything can be told. */
export async function danglingMember(
  catalog: Catalog,
  lookup: Lookup,
  { space, name, owner = '' }: Name,
): Promise<Dangling | undefined> {
  const unless = (among: readonly string[] | undefined, message: string): Dangling | undefined =>
    !among || among.includes(name) ? undefined : { message, among };
  const fieldsOfStruct = (): string[] | undefined => {
    const fields = structsOf(catalog.config).get(owner)?.properties;
    return fields && Object.keys(fields);
  };
  switch (space) {
    case 'componentType':
      return unless(
        [...componentTypes(catalog.config).keys()],
        `"${name}" is neither a component type nor the id of any component.`,
      );
    case 'struct':
      return unless(
        Object.keys(catalog.config.structs ?? {}),
        `hillfort.json declares no struct "${name}".`,
      );
    case 'structField':
      return unless(fieldsOfStruct(), `The struct "${owner}" has no field "${name}".`);
    case 'componentVariable':
    case 'componentFunction': {
      const noun = space === 'componentVariable' ? 'variable' : 'function';
      const among = membersOfType(catalog, owner, space) ?? fieldsOfStruct();
      return unless(among, `The component "${owner}" has no ${noun} "${name}".`);
    }
    case 'graphVariable': {
      const kind = graphKinds(catalog.config).get(owner);
      const among = kind && Object.keys(kind.schema.properties);
      return unless(among, `The graph kind "${owner}" has no variable "${name}".`);
    }
    case 'functions': {
      const functions = (await lookup.doc(owner))?.functions;
      const among = functions && Array.from(functions, ([id]) => id);
      return unless(among, `${owner} has no function "${name}".`);
    }
    case 'variables': {
      const variables = (await lookup.doc(owner))?.variables;
      const among = variables && Array.from(variables, ([id]) => id);
      return unless(among, `${owner} has no variable "${name}".`);
    }
  }
}
