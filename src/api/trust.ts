import { withPlace, type Registry } from '../core/base';
import { isTrustedByEnvironment, PluginLoader, TRUST_VARIABLE } from './plugin/loader';

const registryWhere = (isTrusted: () => boolean): Registry =>
  new PluginLoader({
    isTrusted,
    skipped: (_, listed) =>
      console.warn(
        `The project's plug-ins were skipped: ${listed.join(', ')}. Pass { trust: true } or set ${TRUST_VARIABLE}=1 to run them.`,
      ),
    loaded(_, problems) {
      for (const problem of problems) console.warn(withPlace(problem, problem.message));
    },
    print: (text) => console.error(text),
  }).registry;

// Kept, so that a script that opens many levels loads each project's plug-ins once.
const REGISTRIES = {
  always: registryWhere(() => true),
  never: registryWhere(() => false),
  byEnvironment: registryWhere(isTrustedByEnvironment),
};

/** The registry for a script's `trust` option. */
export const registryTrusting = (trust: boolean | undefined): Registry =>
  REGISTRIES[trust === undefined ? 'byEnvironment' : trust ? 'always' : 'never'];
