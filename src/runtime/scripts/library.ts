import { scramble } from '../../core/base';
import type { Catalog } from '../../core/model/catalog';
import { scriptFormat, type Script } from '../../core/model/nodes';
import { Table, type Json } from '../../core/records';
import type { LoadedScript } from '../loadedTypes';
import type { ScriptPlace } from '../observer';
import { compileScript, type CompiledScript } from './compile';
import { initialValue } from './instance';

export const scriptOf = ({ variables, functions = {}, nodes, wires }: LoadedScript): Script => ({
  ...scriptFormat.empty,
  variables: Table.of(Object.entries(variables)),
  functions: Table.of(Object.entries(functions)),
  nodes: Table.of(Object.entries(nodes)),
  wires: Table.of(Object.entries(wires)),
});

/** Finds a script by its name, and compiles each once. */
export function scriptCompiler(
  scripts: ReadonlyMap<string, Script> | undefined,
  catalog: Catalog,
  report: (message: string, at?: ScriptPlace) => void,
): (name: string) => CompiledScript | undefined {
  const compiled = new Map<string, CompiledScript>();
  return (written) => {
    const name = written.normalize();
    const script = scripts?.get(name);
    if (!script)
      return void report(`The script "${name}" is missing or broken, so it does not run.`);
    if (!compiled.has(name)) {
      const reportNode = (node: string, message: string): void =>
        report(message, { script: name, node });
      compiled.set(name, compileScript(name, script, catalog, reportNode));
    }
    return compiled.get(name);
  };
}

/** The game variables that scripts declare, with the `earlier` values over their defaults. */
export function gameVariablesOf(
  scripts: ReadonlyMap<string, Script>,
  { config }: Catalog,
  earlier?: Iterable<readonly [string, Json]>,
): Map<string, Json> {
  const variables = new Map(earlier);
  for (const script of [...scripts.keys()].sort()) {
    for (const [name, variable] of scripts.get(script)!.variables)
      if (variable.game && !variables.has(name))
        variables.set(name, initialValue(variable, config));
  }
  return variables;
}

/** The number from 0 to 1 that scripts get at a draw, counted from 1. */
export const randomAt = (seed: number, draw: number): number =>
  scramble(scramble(seed) + Math.imul(draw, 0x9e3779b9)) / 2 ** 32;
