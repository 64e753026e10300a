import { memoized } from './memo';

/** One plug-in's entries, by the name of their list. `Plugin` in `src/core/registry` types them. */
type Additions = Readonly<Record<string, readonly unknown[] | undefined>>;

/**
 * The components, graph kinds, nodes, filters, rules, importers and exporters that are in force.
 * Each list is read with its own function, as in `filters(registry)`, which holds its built-in
 * entries. So a bundle carries only the lists that it reads.
 */
export interface Registry {
  readonly plugins: readonly Additions[];
  /**
   * Gives the registry of one project, with the plug-ins that it lists if they are trusted. Only a
   * host that may run them has this, so Git's drivers and games never do.
   */
  forProject?(root: string, listed: readonly string[]): Promise<Registry>;
}

export const builtInRegistry: Registry = { plugins: [] };

/** Reads one list of a registry, by key: the built-in entries, and then each plug-in's. */
export interface RegistryList<T> {
  (registry: Registry): ReadonlyMap<string, T>;
  keyOf(entry: T): string;
}

export function registryList<T>(
  name: string,
  keyOf: (entry: T) => string,
  builtIn: readonly T[],
): RegistryList<T> {
  const read = memoized(({ plugins }: Registry) => {
    const added = plugins.flatMap((plugin) => (plugin[name] ?? []) as readonly T[]);
    return new Map([...builtIn, ...added].map((entry) => [keyOf(entry), entry]));
  });
  return Object.assign(read, { keyOf });
}
