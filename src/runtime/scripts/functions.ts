import type { ScriptFunction } from '../../core/model/config';
import { functionEntry, functionNameOf, returnNode } from '../../core/model/scripts';
import type { Json } from '../../core/records';
import { Activation, type LiveNode, type ScriptInstance } from './instance';

/** One call of a function. Its nodes hold values of their own, so it may call itself. */
export class FunctionCall {
  private readonly activation: Activation;

  constructor(
    instance: ScriptInstance,
    private readonly name: string,
    private readonly signature: ScriptFunction,
  ) {
    this.activation = new Activation(instance);
  }

  /** Its Function Entry, holding the caller's inputs. */
  enter(caller: LiveNode): LiveNode | undefined {
    const entry = this.topmost(functionEntry.type);
    for (const name of Object.keys(this.signature.inputs ?? {}))
      entry?.output(name, caller.input(name));
    return entry;
  }

  /** For a pure function: what is wired into its Return Node. */
  evaluate(caller: LiveNode, output: string): Json {
    this.enter(caller);
    return this.topmost(returnNode.type)?.input(output) ?? null;
  }

  private topmost(type: string): LiveNode | undefined {
    const node = this.activation.instance.compiled.nodesByType
      .get(type)
      ?.find(({ record }) => functionNameOf(record) === this.name);
    return node && this.activation.live(node);
  }
}

/** Copies a Return Node's inputs to the caller's outputs. */
export function handBack(from: LiveNode, caller: LiveNode): void {
  for (const { name, type } of from.compiled.inputs.values())
    if (type !== 'exec') caller.output(name, from.input(name));
}
