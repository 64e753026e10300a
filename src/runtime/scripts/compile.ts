import { nodesTopDown, type NodeRecord, type Pin, type Script } from '../../core/model/nodes';
import type { Catalog } from '../../core/model/catalog';
import { scriptNodes, type ScriptNode } from '../../core/model/scripts';
import { registryOf, type ProjectConfig } from '../../core/model/config';

/** The far end of a wire. */
export interface WireEnd {
  readonly wire: string;
  readonly node: CompiledNode;
  readonly pin: string;
}

export interface CompiledNode {
  readonly id: string;
  readonly title: string;
  readonly record: NodeRecord;
  readonly definition: ScriptNode;
  readonly inputs: ReadonlyMap<string, Pin>;
  readonly outputs: readonly Pin[];
  /** By input. */
  readonly sources: Map<string, WireEnd>;
  /** By output. */
  readonly targets: Map<string, WireEnd>;
}

export interface CompiledScript {
  readonly name: string;
  readonly script: Script;
  /** It has the structs and choices that the script's variables name. */
  readonly config: ProjectConfig;
  /** By type, from the top of the canvas down, which is the order in which events run. */
  readonly nodesByType: ReadonlyMap<string, readonly CompiledNode[]>;
}

/** Resolves a script's wires once, for all its owners. An unknown node is reported and left out. */
export function compileScript(
  name: string,
  script: Script,
  catalog: Catalog,
  report: (node: string, message: string) => void,
): CompiledScript {
  const nodes = new Map<string, CompiledNode>();
  const nodesByType = new Map<string, CompiledNode[]>();
  for (const [id, record] of nodesTopDown(script)) {
    const definition = scriptNodes(registryOf(catalog.config)).get(record.type);
    if (!definition) {
      report(id, `The node "${id}" has the unknown type "${record.type}". The flow stops there.`);
      continue;
    }
    const { inputs, outputs } = definition.pins(record, { doc: script, catalog });
    const node: CompiledNode = {
      id,
      title: definition.titleOf?.(record) ?? definition.title,
      record,
      definition,
      inputs: new Map(inputs.map((pin) => [pin.name, pin])),
      outputs,
      sources: new Map(),
      targets: new Map(),
    };
    nodes.set(id, node);
    if (!nodesByType.has(record.type)) nodesByType.set(record.type, []);
    nodesByType.get(record.type)!.push(node);
  }
  for (const [wire, { from, output, to, input }] of script.wires.sorted()) {
    const [source, target] = [nodes.get(from), nodes.get(to)];
    if (!source || !target?.inputs.has(input)) continue;
    source.targets.set(output, { wire, node: target, pin: input });
    target.sources.set(input, { wire, node: source, pin: output });
  }
  return { name, script, config: catalog.config, nodesByType };
}
