import type { SecondThread, SharedJob } from '../../base/secondThread';
import { gridOf } from '../../model/heightfield/grid';
import { emptyLevel, levelFormat, type Level } from '../../model/level/level';
import { generatorFormat, type NodeDoc } from '../../model/nodes/nodeDoc';
import type { Constraint } from '../../model/terrain/constraint';
import { applyChange, diffDocs, type Doc } from '../../records/change';
import type { RecordFormat } from '../../records/format';
import { decodeChange, encodeChange } from '../../records/wire';
import { abandon, newExchange, type BandExchange } from './bandExchange';
import { generate, outputsOf, type RunOptions } from './generate';
import { generatorGraph } from './pass';

/** A smaller terrain is done before the second thread has started. */
const FEWEST_SHARED_SAMPLES = 500_000;

interface SharedRun {
  readonly level: string;
  readonly generator: string;
  readonly seed: number;
  readonly constraint?: Constraint;
  readonly exchanges: readonly BandExchange[];
}

const encode = <D extends Doc>({ empty }: RecordFormat<D>, doc: D): string =>
  encodeChange(diffDocs('', empty, doc));
const decode = <D extends Doc>(format: RecordFormat<D>, text: string): D =>
  applyChange(format.empty, decodeChange(format, text));

function takePart(exchanges: readonly BandExchange[], run: () => void): void {
  try {
    run();
  } catch (error) {
    exchanges.forEach(abandon);
    throw error;
  }
}

export const generatorJob: SharedJob<SharedRun> = {
  name: 'generator',
  help: ({ level, generator, ...options }) =>
    takePart(options.exchanges, () =>
      generate(decode(levelFormat, level), decode(generatorFormat, generator), options),
    ),
};

/** The same as `generate`, with a second thread's help where that pays. It has no plug-in's nodes. */
export function generateShared(
  level: Level,
  generator: NodeDoc,
  options: RunOptions,
  thread?: SecondThread,
): Level {
  const grid = gridOf(level)!;
  const [own, builtIn] = [generatorGraph(generator, options.catalog), generatorGraph(generator)];
  const isBuiltIn = [...generator.nodes].every(
    ([, { type }]) => own.library.get(type) === builtIn.library.get(type),
  );
  if (!thread || !isBuiltIn || grid.width * grid.depth < FEWEST_SHARED_SAMPLES)
    return generate(level, generator, options);

  const { entities, doodads } = emptyLevel;
  const exchanges = outputsOf(own).map(() => newExchange(grid));
  const shared: SharedRun = {
    level: encode(levelFormat, { ...level, entities, doodads }),
    generator: encode(generatorFormat, generator),
    seed: options.seed,
    constraint: options.constraint,
    exchanges,
  };
  let result = level;
  thread.share(generatorJob, shared, () =>
    takePart(exchanges, () => (result = generate(level, generator, { ...options, exchanges }))),
  );
  return result;
}
