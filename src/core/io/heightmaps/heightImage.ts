/** A decoded heightmap. Row 0 is its lowest z. */
export interface HeightImage {
  readonly width: number;
  readonly depth: number;
  readonly values: Uint16Array;
  /** The value that stands for the top of the height range. */
  readonly white: number;
  /** How the file was understood, such as "16-bit grey PNG". */
  readonly description: string;
  /** The same as hints: what was given, and what was guessed. */
  readonly reading: HeightmapHints;
}

/** What a file does not say about itself. Whatever is left out is guessed. */
export interface HeightmapHints {
  readonly width?: number;
  readonly depth?: number;
  readonly bits?: 8 | 16;
  readonly byteOrder?: 'little' | 'big';
  /** `redGreen` is Urho3D's: red plus green/256. */
  readonly packing?: 'grey' | 'redGreen';
}

export const WHITE = 65535;
