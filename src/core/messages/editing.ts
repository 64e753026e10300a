export interface EditingHostMethods {
  /** For menus and commands. Ctrl+C and Ctrl+V reach a view as events that hold the clipboard. */
  readClipboard(): string;
  writeClipboard(text: string): void;
}

export type EditingViewMethods = unknown;
