import { isBuiltin } from 'node:module';
import { builtInRegistry, confinedTo, decodeText, inFile, type Registry } from '../../core/base';
import type { PluginProblem, ProjectRegistry } from '../../core/model/catalog';
import { sameValue } from '../../core/records';
import { disk } from '../../node/disk';

export const TRUST_VARIABLE = 'HILLFORT_TRUST';

/** Begins each line that a plug-in writes on the command line. */
export const PLUGIN_OUTPUT = '[plug-in] ';

export const isTrustedByEnvironment = (): boolean => process.env[TRUST_VARIABLE] === '1';

export interface LoaderHost {
  isTrusted(root: string): boolean;
  /** Told once, and again only if the list changes. */
  skipped(root: string, listed: readonly string[]): void;
  /** The plug-ins were loaded, or loaded again, or are gone. */
  loaded(root: string, problems: readonly PluginProblem[]): void;
  /** What a plug-in writes to its console. */
  print(text: string): void;
}

interface Loaded {
  readonly registry: ProjectRegistry;
  /** What the outcome depends on: the list, the trust, and each file that was read or looked for. */
  readonly request?: readonly [listed: readonly string[], isTrusted: boolean];
  readonly sources?: ReadonlyMap<string, string | undefined>;
  dispose?(): void;
}

/** From the disk, so that code runs when it is saved and not while it is typed. */
async function readSource(root: string, path: string): Promise<string | undefined> {
  const bytes = await confinedTo(root, disk).read(path);
  return bytes && inFile(path, () => decodeText(bytes));
}

async function areUnchanged(root: string, { sources = new Map() }: Loaded): Promise<boolean> {
  for (const [path, text] of sources)
    if (text !== (await readSource(root, path).catch(() => null))) return false;
  return true;
}

/** Runs the plug-ins of trusted projects as those are opened, and again whenever their files have changed. */
export class PluginLoader {
  /** For `openProject`. */
  readonly registry: Registry;
  private readonly projects = new Map<string, Promise<Loaded>>();
  private readonly nothing: Loaded;

  /** The plug-ins are added to the entries of `base`. */
  constructor(
    private readonly host: LoaderHost,
    { plugins }: Registry = builtInRegistry,
  ) {
    this.nothing = { registry: plugins.length > 0 ? { plugins } : builtInRegistry };
    this.registry = { plugins, forProject: (root, listed) => this.registryOf(root, listed) };
  }

  /** One reading of a project at a time, so that its plug-ins are not evaluated twice. */
  private async registryOf(root: string, listed: readonly string[]): Promise<Registry> {
    const last = this.projects.get(root) ?? Promise.resolve(this.nothing);
    const next = last
      .catch(() => this.nothing)
      .then((loaded) => this.refresh(root, listed, loaded));
    this.projects.set(root, next);
    return (await next).registry;
  }

  private async refresh(root: string, listed: readonly string[], last: Loaded): Promise<Loaded> {
    const request = [listed, this.host.isTrusted(root)] as const;
    if (sameValue(request, last.request) && (await areUnchanged(root, last))) return last;
    last.dispose?.();
    const next = listed.length > 0 && request[1] ? await this.load(root, listed) : this.nothing;
    if (listed.length > 0 && !request[1]) this.host.skipped(root, listed);
    const { outcome } = next.registry;
    if (outcome || last.registry.outcome) this.host.loaded(root, outcome?.problems ?? []);
    return { ...next, request };
  }

  private async load(root: string, listed: readonly string[]): Promise<Loaded> {
    // The compiler is large, and most projects have no plug-ins.
    const [{ compilePlugins }, { startPlugins }] = await Promise.all([
      import('./compile'),
      import('./inNode'),
    ]);
    const sources = new Map<string, string | undefined>();
    const read = async (path: string): Promise<string | undefined> => {
      // A file that cannot be read is noted too, so that it is tried again.
      if (!sources.has(path)) sources.set(path, undefined).set(path, await readSource(root, path));
      return sources.get(path);
    };
    const compiled = await compilePlugins(listed, read, isBuiltin);
    const started = startPlugins(
      compiled.script,
      (text) => this.host.print(text),
      this.nothing.registry,
    );
    const problems = [...compiled.problems, ...started.plugins.problems];
    const registry = { ...started.registry, outcome: { ...started.plugins, problems } };
    return { registry, sources, dispose: started.dispose };
  }
}
