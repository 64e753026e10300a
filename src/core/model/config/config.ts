import {
  Type,
  type Static,
  type TOptional,
  type TSchema,
  type TString,
  type TUnsafe,
} from '@sinclair/typebox';
import { memoized } from '../../base/memo';
import { Color, Reference, withDefaults } from '../../records/schema';
import { resolveWithin } from '../../base/paths';
import { builtInRegistry, type Registry } from '../../base/registry';
import { Budgets, RuleSetting } from './checkSettings';
import { Choices, Variables } from './variables';

export const CONFIG_FILE = 'hillfort.json';

const folder = (name: string): TString =>
  Type.String({
    description: `The folder of the project's ${name.toLowerCase()}.`,
    default: name,
    minLength: 1,
  });

const byName = <T extends TSchema>(
  values: T,
  description: string,
): TOptional<TUnsafe<Readonly<Record<string, Static<T>>>>> =>
  Type.Optional(
    Type.Unsafe<Readonly<Record<string, Static<T>>>>({
      type: 'object',
      description,
      additionalProperties: values,
    }),
  );

const Folders = Type.Partial(
  Type.Object({
    levels: folder('Levels'),
    doodads: folder('Doodads'),
    objects: folder('Objects'),
    prefabs: folder('Prefabs'),
    scripts: folder('Scripts'),
    generators: folder('Generators'),
    tests: folder('Tests'),
  }),
  { description: 'Folder names, where they differ from the usual ones.' },
);

const description = Type.String({ description: 'Shown in tooltips and hovers.' });

export const ProjectConfig = Type.Object({
  $schema: Type.Optional(Type.String()),
  folders: Type.Optional(Folders),
  components: byName(
    Type.Partial(
      Type.Object({
        description,
        icon: Type.String({
          description: 'The name of a codicon, such as "gift".',
          widget: 'icon',
        }),
        color: Color({ description: 'The colour of its icon and handles.' }),
        variables: Variables,
        functions: Type.Array(Type.String(), { description: 'What scripts may call on it.' }),
      }),
    ),
    "The team's own component types.",
  ),
  structs: byName(
    Type.Partial(Type.Object({ description, fields: Variables })),
    'Structs that several variables share, by name.',
  ),
  choices: byName(
    Choices('What a choice or flags may be.'),
    'Lists of choices that several variables share, by name.',
  ),
  graphKinds: byName(
    Type.Partial(
      Type.Object({
        description,
        color: Color({ description: 'The colour of its nodes and links.' }),
        variables: Variables,
        graphWide: Type.Array(Type.String(), {
          description: 'The variables that are the same on all nodes of a graph.',
        }),
      }),
    ),
    "The team's own kinds of graph.",
  ),
  rules: byName(RuleSetting, 'The severity of a rule, by its id. "off" or false turns it off.'),
  budgets: Type.Optional(Budgets),
  plugins: Type.Optional(
    Type.Array(Reference('asset'), {
      description: 'TypeScript files that add rules, filters and more. They run only when trusted.',
    }),
  ),
  game: Type.Optional(
    Type.Object(
      {
        command: Type.Array(Type.String(), {
          description: 'The program and its arguments. "${level}" stands for the level to play.',
          minItems: 1,
        }),
      },
      { description: "How to launch the team's own game." },
    ),
  ),
  unreal: Type.Optional(
    Type.Object(
      {
        meshes: byName(Reference('model'), "Model files, by Unreal's mesh name or content path."),
        typeIds: byName(Type.String(), "Kinds of component, by the exporter's TypeID."),
      },
      { description: 'How levels from Unreal are imported.' },
    ),
  ),
});

// A registry holds code. Under a symbol, it stays behind when a catalog is sent to a view or baked.
const REGISTRY = Symbol('registry');

export type ProjectConfig = Static<typeof ProjectConfig> & { readonly [REGISTRY]?: Registry };

export const withRegistry = (config: ProjectConfig, registry: Registry): ProjectConfig =>
  registry === registryOf(config) ? config : { ...config, [REGISTRY]: registry };

/** The registry that the project was opened with. */
export const registryOf = (config: ProjectConfig): Registry => config[REGISTRY] ?? builtInRegistry;

type Folders = Required<Static<typeof Folders>>;

/** "./Game\Scripts/" is "Game/Scripts". A path that leads outside is kept, for its reader to refuse. */
function plainFolder(written: string): string {
  const path = resolveWithin('', written);
  return path === '' ? '.' : (path ?? written);
}

/** In one spelling, since a file's name is what follows its folder in its path. */
export const foldersOf = memoized((config: ProjectConfig): Folders => {
  const folders: Folders = withDefaults(Folders, config.folders);
  return Object.fromEntries(
    Object.keys(Folders.properties).map((key) => [key, plainFolder(folders[key as keyof Folders])]),
  ) as Folders;
});
