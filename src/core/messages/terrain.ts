import type { HeightmapParams } from '../formats/heightmap/heightmapImporter';

/** What the heightmap import dialog asks of the host. */
export interface TerrainHostMethods {
  heightmapSource(): { name: string; bytes: Uint8Array };
  /** Asks for a name, and makes the level. The dialog closes unless the user backs out. */
  importHeightmap(params: HeightmapParams): void;
  cancelImport(): void;
}

export type TerrainViewMethods = unknown;
