import { generatorNodes } from '../../src/core/edit/generators/registry';
import { generatorFormat, scriptFormat } from '../../src/core/model/nodes/nodeDoc';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { Table } from '../../src/core/records/table';
import { scriptNodes } from '../../src/core/model/scripts/registry';
import { builtInRegistry } from '../../src/core/base/registry';

/** "a.value b.size" leads from the output `value` of `a` to the input `size` of `b`. */
export function wireOf(text) {
  const [from, output, to, input] = text.split(/[. ]/);
  return { from, output, to, input };
}

/** Each node is its type, or `[type, values]`. They stand from top to bottom, and wires are not checked. */
const graphOf =
  (format, library) =>
  (nodes, ...wires) => ({
    library,
    catalog: emptyCatalog,
    doc: {
      ...format.empty,
      nodes: Table.of(
        Object.entries(nodes).map(([id, node], index) => {
          const [type, values] = [node].flat();
          return [id, { type, position: [8, 100 * index], ...(values && { values }) }];
        }),
      ),
      wires: Table.of(wires.map((wire, index) => [`w${index}`, wireOf(wire)])),
    },
  });

export const scriptGraph = graphOf(scriptFormat, scriptNodes(builtInRegistry));
export const generatorWith = graphOf(generatorFormat, generatorNodes(builtInRegistry));

export const wiringOf = ({ wires }) =>
  [...wires].map(([, { from, output, to, input }]) => `${from}.${output} ${to}.${input}`).sort();
