import type { Level } from '../../model/level/level';
import type { Axes } from './axes';
import type { Sources } from './sources';
import type { TargetName } from './targets';

export interface ExportRequest {
  readonly axes: Axes;
  /** Whether doodads may share a node, in a format that can say so. */
  readonly instancing: boolean;
  /** The program that a `.glb` is for. */
  readonly target?: TargetName;
  /** What an image of the terrain shows in place of its heights, by id or name. */
  readonly weights?: { layer?: string; mask?: string; splat?: readonly string[] };
  /** Reads the level alone, so that a broken project does not stand in the way. */
  level(): Promise<Level>;
  /** Reads the level with all that it uses. */
  sources(): Promise<Sources>;
  loadDraco(): Promise<unknown>;
  warn(message: string): void;
}

export interface Exported {
  readonly content: Uint8Array | string;
  /** What a reader of the file must be told, such as "for heights of 0 to 40 m". */
  readonly note?: string;
}

/** Writes a level in an outside format. */
export interface Exporter {
  /** In lower case, with its dot. The name of the output picks the exporter by it. */
  readonly extension: string;
  /** For a plug-in's: how Export Level lists it. */
  readonly listing?: { readonly title: string; readonly description: string };
  /** Whether a preset's axes and unit apply to it. */
  readonly hasAxes?: boolean;
  run(request: ExportRequest): Promise<Exported>;
}
