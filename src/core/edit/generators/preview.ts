import type { Level } from '../../model/level/level';
import { pinsOf } from '../../model/nodes/graph';
import type { NodeDoc } from '../../model/nodes/nodeDoc';
import { maskChannel } from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { findPaintable } from '../terrain/paintable';
import type { Catalog } from '../../model/catalog/catalog';
import { outputsOf, resultOf, resultRows, writerOf } from './generate';
import { generatorGraph, Pass, type OnError } from './pass';
import {
  domainPicture,
  fieldPicture,
  reliefPicture,
  weightPicture,
  type Picture,
} from './pictures';

export interface Preview {
  /** By node: its first output or, for an output node, the level once that has been written. */
  readonly thumbnails: ReadonlyMap<string, Picture>;
  /** By node: why it cannot work on this level. */
  readonly problems: ReadonlyMap<string, string>;
  readonly result: Picture;
}

/** A generator without its canvas layout, so that moving nodes does not recompute the preview. */
export const recipeOf = (generator: NodeDoc, catalog: Catalog): string =>
  JSON.stringify([
    generator.nodes.sorted().map(([id, { type, values }]) => [id, type, values]),
    generator.wires.sorted(),
    outputsOf(generatorGraph(generator, catalog)),
  ]);

/** Runs a generator in any state on a small level, as `generate` would, and pictures every node. */
export function previewOf(
  generator: NodeDoc,
  small: Level,
  seed: number,
  catalog?: Catalog,
): Preview {
  const [graph, grid] = [generatorGraph(generator, catalog), gridOf(small)!];
  const thumbnails = new Map<string, Picture>();
  const problems = new Map<string, string>();
  const onError: OnError = (id, { message }) => problems.set(id, message);

  function runPicturing(pass: Pass, others: readonly Float32Array[]): Float32Array[] {
    const shown = pass.nodes.flatMap((id) => {
      const row = !thumbnails.has(id) && pass.rowOf(id, pinsOf(graph, id).outputs[0]?.name);
      return row ? { id, rows: 'x' in row ? [row.x, row.z] : [row] } : [];
    });
    const results = pass.run([...shown.flatMap(({ rows }) => rows), ...others]);
    for (const { id, rows } of shown) {
      const [x, z] = results.splice(0, rows.length);
      thumbnails.set(id, z ? domainPicture(grid, { x, z }) : fieldPicture(grid, x));
    }
    return results;
  }

  let level = small;
  for (const id of outputsOf(graph)) {
    const pass = new Pass(graph, [id], level, seed, onError);
    const node = pass.bind(id);
    const [values, amounts] = runPicturing(pass, resultRows(node));
    const writer = writerOf(graph, id, node, onError);
    if (writer) level = writer.write(writer.level, resultOf(grid, values, amounts));
    const name = node.setting<string | undefined>('mask');
    const mask = name && findPaintable(level, 'masks', name.trim());
    thumbnails.set(id, mask ? weightPicture(level, maskChannel(mask)) : reliefPicture(level));
  }
  const unused = [...generator.nodes].map(([id]) => id).filter((id) => !thumbnails.has(id));
  runPicturing(new Pass(graph, unused, small, seed, onError), []);
  return { thumbnails, problems, result: reliefPicture(level) };
}
