// The half of `hillfort/plugin` that works on levels. It is types alone, so it can be published as it is.
import type { PlayPlugin, PluginFields, ValuesOf } from '../../runtime/plugins/types';
import type { Doodads, EditableLevel, Entity, Graphs, Terrain } from '../edit/types';

/** The level of `hillfort/edit`, without its file. If the plug-in fails, none of its edits count. */
export interface PluginLevel extends Omit<EditableLevel, 'file' | 'check' | 'save'> {
  /** The entities that the file stores, by id. `find` also has those inside prefab instances. */
  readonly entities: ReadonlyMap<string, Entity>;
}

/** What of it only reads. */
export interface ReadonlyLevel extends Pick<
  PluginLevel,
  | 'entities'
  | 'get'
  | 'find'
  | 'componentsOf'
  | 'worldPosition'
  | 'groundHeight'
  | 'settings'
  | 'environment'
> {
  readonly doodads: Pick<Doodads, 'find'>;
  readonly graphs: Pick<Graphs, 'get' | 'find'>;
  readonly terrain: Omit<Terrain, `write${string}`> | undefined;
}

/** What every part of a plug-in that works on a level has. */
export interface PluginPart {
  /** A sentence, for lists, tooltips and `--help`. */
  readonly description: string;
  /** The seconds after which it is stopped: 5 for a rule and 10 for the rest, unless this says otherwise. */
  readonly timeLimit?: number;
}

/** A quick fix. Its edits are one undo step. */
export interface PluginFix {
  readonly label: string;
  apply(level: PluginLevel): void;
}

/** Something that a rule has found wrong. */
export interface PluginFinding {
  readonly message: string;
  /** A record, such as `{ table: 'entities', id }`. `path` leads to a value in it, such as `['name']`. */
  readonly at?: {
    readonly table: string;
    readonly id: string;
    readonly path?: readonly (string | number)[];
  };
  readonly fixes?: readonly PluginFix[];
}

/** A check that runs on each level as it is edited, and in `hillfort check`. */
export interface PluginRule extends PluginPart {
  /** Its key under `rules` in hillfort.json, and its name in a `hillfort-ignore` comment. */
  readonly id: string;
  /** `warning`, unless it is given. */
  readonly severity?: 'error' | 'warning';
  /** `file` is the level's path in the project. */
  check(level: ReadonlyLevel, context: { readonly file: string }): Iterable<PluginFinding>;
}

/** An operation on a whole level, with a form, a preview and a `hillfort filter` command. */
export interface PluginFilter<P extends PluginFields = PluginFields> extends PluginPart {
  readonly id: string;
  readonly title?: string;
  /** The fields of its form, and its flags. */
  readonly params?: P;
  /** It needs a terrain, and the constraint limits what it does to heights, layers and masks. */
  readonly terrain?: boolean;
  run(level: PluginLevel, params: ValuesOf<P>): void | Promise<void>;
}

/** An entry in the viewport's menu, and in `hillfort command`. Its edits are one undo step. */
export interface PluginCommand extends PluginPart {
  readonly id: string;
  readonly title?: string;
  /** `selection` has the ids of the selected entities, in the order they were selected. */
  run(level: PluginLevel, selection: readonly string[]): void | Promise<void>;
}

/** A node for generators, which gives a number for each sample of the terrain. */
export interface PluginGeneratorNode<I extends PluginFields = PluginFields> {
  /** What generator files store, so it must not change. */
  readonly type: string;
  readonly title?: string;
  readonly description: string;
  /** Each is of the type `number`. */
  readonly inputs?: I;
  /** `x` and `z` are in metres. */
  sample(inputs: ValuesOf<I>, at: { x: number; z: number; seed: number }): number;
}

/** A file to import. */
export interface ImportedFile {
  /** Without its folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Throws if the file is not text. */
  readonly text: string;
}

/** Reads a file into a level, which is new or is the one that was chosen. */
export interface PluginImporter extends PluginPart {
  readonly id: string;
  /** How the names of its files end, in lower case: `.csv`, or `.waves.json`. */
  readonly extensions: readonly string[];
  run(level: PluginLevel, file: ImportedFile): void | Promise<void>;
}

/** Gives the content of a file. */
export interface PluginExporter extends PluginPart {
  /** How the file's name ends, in lower case. `.json` is taken, but `.game.json` is not. */
  readonly extension: string;
  readonly title?: string;
  run(level: ReadonlyLevel): string | Uint8Array | Promise<string | Uint8Array>;
}

/** All that one file adds to Hillfort. No id, type or extension may be one that is in use. */
export interface Plugin extends PlayPlugin {
  readonly rules?: readonly PluginRule[];
  readonly filters?: readonly PluginFilter[];
  readonly commands?: readonly PluginCommand[];
  readonly generatorNodes?: readonly PluginGeneratorNode[];
  readonly importers?: readonly PluginImporter[];
  readonly exporters?: readonly PluginExporter[];
}
