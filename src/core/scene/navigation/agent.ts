import { settingsOf, type Level } from '../../model/level/level';

/** Whom the mesh is made for, in metres and degrees, and the grid that follows from that. */
export interface AgentSize {
  readonly radius: number;
  readonly height: number;
  readonly step: number;
  readonly slope: number;
  readonly cellSize: number;
  readonly tileSize: number;
}

export const TILE_CELLS = 128;
export const CELL_HEIGHT = 0.05;
/** The cells taken off every edge. An obstacle fills whole cells, which makes up the rest of the radius. */
export const RADIUS_CELLS = 2;
/** The cells beyond a tile that shape it. */
export const BORDER_CELLS = RADIUS_CELLS + 3;

export function agentSizeOf(level: Level): AgentSize {
  const { agentRadius, agentHeight, agentStep, agentSlope } = settingsOf(level);
  // Fine enough that any opening of two and a half radii is found.
  const cellSize = agentRadius / 2.4;
  return {
    radius: agentRadius,
    height: agentHeight,
    step: agentStep,
    slope: agentSlope,
    cellSize,
    tileSize: TILE_CELLS * cellSize,
  };
}
