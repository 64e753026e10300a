import type { MapPoint } from '../../../base/math/plane';
import type { Vec3 } from '../../../base/math/transform';
import type { Random } from '../../../base/random';
import type { Entity } from '../../../model/components/entity';
import type { GraphNode } from '../../../model/graphs/graphNode';

/** The side of a block, in metres. Two streets cross in its middle. */
export const BLOCK_SIDE = 48;

export interface Block {
  /** What the ids of all in it start with. */
  readonly id: string;
  readonly crossroads: MapPoint;
  readonly random: Random;
}

export type Entities = [id: string, entity: Entity][];
export type Nodes = [id: string, node: GraphNode][];

/** The signs of x and z in each quarter of a block. */
export const QUARTERS: readonly MapPoint[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A point on the ground, counted from a block's crossroads. */
export const spotIn = ({ crossroads }: Block, x: number, z: number): Vec3 => [
  crossroads[0] + x,
  0,
  crossroads[1] + z,
];

export const pick = <T>(random: Random, choices: readonly T[]): T =>
  choices[Math.floor(random() * choices.length)];

/** Links nodes one after another, and in a loop the last to the first. */
export function chainOf(id: string, nodes: readonly GraphNode[], isLoop = false): Nodes {
  const idAt = (index: number): string => `${id}-${(index % nodes.length) + 1}`;
  return nodes.map((node, index) => [
    idAt(index),
    isLoop || index + 1 < nodes.length ? { ...node, next: [idAt(index + 1)] } : node,
  ]);
}
