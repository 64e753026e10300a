/** The terrain of the level in front, small enough for thumbnails. */
export interface PreviewLevel {
  readonly file: string;
  /** A level's text. */
  readonly text: string;
}

export interface NodesHostMethods {
  /** Nothing, if no level with terrain is open. */
  previewLevel(): PreviewLevel | undefined;
  /** Shows the Generate filter in a level, set to this view's generator. */
  runGenerator(seed: number): void;
}

export type NodesViewMethods = unknown;
