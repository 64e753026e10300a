import type { DeclarationRef } from '../../src/core/protocol';

/** One of the keys of hillfort.json that declare names. */
export interface DeclaringSection {
  readonly title: string;
  readonly noun: string;
  readonly icon: string;
  /** What a new one is called, before its number. */
  readonly stem: string;
  readonly blank: unknown;
  readonly purpose: string;
}

export const SECTIONS: Readonly<Record<DeclarationRef['key'], DeclaringSection>> = {
  components: {
    title: 'Component types',
    noun: 'component type',
    icon: 'symbol-class',
    stem: 'Component',
    blank: {},
    purpose: "A component type is your game's own data on an entity, such as Loot or Dialogue.",
  },
  structs: {
    title: 'Structs',
    noun: 'struct',
    icon: 'symbol-struct',
    stem: 'Struct',
    blank: {},
    purpose: 'A struct is a group of fields that several variables share, such as a Drop.',
  },
  choices: {
    title: 'Choices',
    noun: 'list of choices',
    icon: 'symbol-enum',
    stem: 'Choice',
    blank: ['first'],
    purpose: 'A list of choices can serve several variables, such as Rarity or Faction.',
  },
  graphKinds: {
    title: 'Graph kinds',
    noun: 'kind of graph',
    icon: 'type-hierarchy',
    stem: 'kind',
    blank: {},
    purpose: 'A kind of graph is a line of linked nodes on the map, such as a rail.',
  },
};
