import type { Place } from '../../base/errors';
import type { Registry } from '../../base/registry';
import type { Variables } from '../config/variables';
import type { Catalog } from './catalog';

/** A project's plug-ins, compiled to one script that any host can evaluate. */
export interface PluginScript {
  /** An expression: the list of the modules' functions. */
  readonly text: string;
  readonly modules: readonly PluginModule[];
  /** The indices of the modules that hillfort.json lists, less those that cannot be loaded. */
  readonly entries: readonly number[];
}

export interface PluginModule {
  /** Relative to the project's root. */
  readonly file: string;
  /** Where its lines are in the script. */
  readonly firstLine: number;
  readonly lastLine: number;
  /** The index of each neighbour that it imports, by the name that it writes. */
  readonly imports: Readonly<Record<string, number>>;
}

export interface PluginProblem extends Place {
  readonly file: string;
  readonly message: string;
}

/** How a command or a filter is listed. */
export interface Heading {
  readonly id: string;
  readonly title: string;
  readonly description: string;
}

export interface FilterHeading extends Heading {
  readonly params: Variables;
  readonly terrain: boolean;
}

/** What became of the plug-ins of a trusted project. */
export interface ProjectPlugins {
  readonly script: PluginScript;
  /** One for each plug-in that cannot be loaded. */
  readonly problems: readonly PluginProblem[];
  /** The entries that have nodes or behaviours, which are the only ones that a view evaluates. */
  readonly inViews: readonly number[];
  /** A view only lists these, and its host runs them. */
  readonly filters: readonly FilterHeading[];
  readonly commands: readonly Heading[];
}

/** The registry that `forProject` gives. */
export interface ProjectRegistry extends Registry {
  readonly outcome?: ProjectPlugins;
}

/** Whether a plug-in was skipped or cannot be loaded, so that an unknown name may be one of its own. */
export const lacksPlugins = ({ config, plugins }: Catalog): boolean =>
  Boolean(config.plugins?.length) && plugins?.problems.length !== 0;
