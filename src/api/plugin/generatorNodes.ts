import { InputError, titleOf } from '../../core/base';
import { defineNode, DOMAIN, field, type GeneratorNode } from '../../core/edit/generators';
import { frequentTask, synchronous, type Guard } from '../../runtime/plugins/guard';
import { PLUGIN_CATEGORY } from '../../runtime/plugins/playEntries';
import type { Untyped } from '../../runtime/plugins/types';
import type { PluginGeneratorNode } from './types';

export function generatorNodeOf(node: PluginGeneratorNode, guard: Guard): GeneratorNode {
  const { type, title = titleOf(type), description = '' } = node;
  const task = frequentTask(`The node "${type}"`);
  const pins = Object.entries(node.inputs ?? {}).map(
    ([name, { default: value, type: _, ...options }]) =>
      field(name, value as number | undefined, options),
  );
  return defineNode({
    type,
    title,
    description,
    category: PLUGIN_CATEGORY,
    inputs: [DOMAIN, ...pins],
    prepare(bound) {
      const [out, { x, z }] = [bound.output(), bound.domain()];
      const rows = pins.map(({ name }) => ({ name, row: bound.input(name) }));
      // Both are filled anew for each sample, of which there may be 16 million.
      const inputs: Untyped = {};
      const place = { x: 0, z: 0, seed: bound.seed };
      const fillRow = (): void => {
        for (let i = 0; i < out.length; i++) {
          for (const { name, row } of rows) inputs[name] = row[i];
          place.x = x[i];
          place.z = z[i];
          const value: unknown = node.sample(inputs, place);
          if (typeof value !== 'number')
            throw new InputError(`It must give a number, not ${String(synchronous(value))}.`);
          out[i] = value;
        }
      };
      return () => guard(task, fillRow);
    },
  });
}
