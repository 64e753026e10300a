export type TerrainHostMethods = unknown;
export type TerrainViewMethods = unknown;
