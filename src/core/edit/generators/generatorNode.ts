import { Type, type NumberOptions } from '@sinclair/typebox';
import type { Level } from '../../model/level/level';
import type { NodeDefinition, Pin, Pins } from '../../model/nodes/nodeDefinition';
import type { Channel } from '../../model/heightfield/channel';
import type { Grid, Region } from '../../model/heightfield/grid';

/** The places, in metres, at which one row of samples is taken. */
export interface Domain {
  readonly x: Float32Array;
  readonly z: Float32Array;
}

/** One node in one pass over a terrain. Its rows are made once, and filled anew for each row of samples. */
export interface Bound {
  /** As the outputs before this pass have left it. */
  readonly level: Level;
  readonly grid: Grid;
  readonly seed: number;
  setting<T>(name: string): T;
  isWired(input: string): boolean;
  input(name: string): Float32Array;
  /** Without a wire, it holds the places of the samples themselves. */
  domain(): Domain;
  output(name?: string): Float32Array;
  outputDomain(): Domain;
}

/** Fills a node's outputs from its inputs. */
export type RowStep = (row: number) => void;

/** What an output node is given to write: a value for each sample of a region. */
export interface Result {
  readonly region: Region;
  readonly values: Float32Array;
  /** How far each sample takes it, from 0 to 1, with the constraint included. */
  readonly shares: Float32Array;
}

/** Where an output node writes, and how. */
export interface Writer {
  /** With the layer or mask added, if it was missing. */
  readonly level: Level;
  /** All that `write` changes. */
  readonly channel: Channel;
  write(level: Level, result: Result): Level;
}

export interface GeneratorNode extends NodeDefinition {
  /** Outputs that are the same in every row may be filled at once, and need no step. */
  prepare?(node: Bound): RowStep | void;
  /** Makes it an output node, which has the inputs `value` and `amount`. */
  writer?(node: Bound): Writer;
}

export function defineNode({
  inputs = [],
  outputs = [VALUE],
  ...rest
}: Omit<GeneratorNode, 'pins'> & Partial<Pins>): GeneratorNode {
  const pins = { inputs, outputs };
  return { ...rest, pins: () => pins };
}

export const DOMAIN: Pin = { name: 'domain', type: 'domain' };
export const result = (name: string): Pin => ({ name, type: 'field' });
const VALUE = result('value');

/** An input, with the value that it has without a wire. */
export const field = (name: string, value = 0, options: NumberOptions = {}): Pin => ({
  name,
  type: 'field',
  schema: Type.Number({ default: value, step: 0.01, ...options }),
});

export const metres = (name: string, value: number, description: string): Pin =>
  field(name, value, { description, unit: 'm', step: 0.5 });

export const centreOf = ({ origin, width, depth, spacing }: Grid): [x: number, z: number] => [
  origin[0] + ((width - 1) * spacing) / 2,
  origin[1] + ((depth - 1) * spacing) / 2,
];
