import { emptyCatalog, type Catalog } from '../core/model/catalog';
import { levelFormat } from '../core/model/level';
import { scriptFormat, type Script } from '../core/model/nodes';
import { RecordText, Table } from '../core/records';
import type { LoadedScript, Playable } from './loadedTypes';

const scriptOf = ({ variables, functions = {}, nodes, wires }: LoadedScript): Script => ({
  ...scriptFormat.empty,
  variables: Table.of(Object.entries(variables)),
  functions: Table.of(Object.entries(functions)),
  nodes: Table.of(Object.entries(nodes)),
  wires: Table.of(Object.entries(wires)),
});

/** The text was validated when it was baked, so a game needs no validator. */
export const playableOf = (
  { level, catalog }: { level: string; catalog: Catalog },
  scripts: ReadonlyMap<string, LoadedScript>,
): Playable => ({
  level: new RecordText(levelFormat, level).assertSound().doc,
  catalog: { ...emptyCatalog, ...catalog },
  scripts: new Map([...scripts].map(([name, script]) => [name, scriptOf(script)])),
});
