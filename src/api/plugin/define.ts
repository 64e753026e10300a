// Each returns its argument. They exist so that an editor knows the types.
import type { PluginFields, PluginScriptNode } from '../../runtime/plugins/types';
import type { Plugin, PluginFilter, PluginGeneratorNode } from './types';

/** The default export of a file that hillfort.json lists under `plugins`. */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}

/** Optional. It gives `run` the types of the filter's `params`. */
export function defineFilter<const P extends PluginFields>(filter: PluginFilter<P>): PluginFilter {
  return filter as never;
}

/** Optional. It gives `run` and `compute` the types of the node's pins. */
export function defineScriptNode<const I extends PluginFields, const O extends PluginFields>(
  node: PluginScriptNode<I, O>,
): PluginScriptNode {
  return node as never;
}

/** Optional. It gives `sample` the names of the node's inputs. */
export function defineGeneratorNode<const I extends PluginFields>(
  node: PluginGeneratorNode<I>,
): PluginGeneratorNode {
  return node as never;
}
