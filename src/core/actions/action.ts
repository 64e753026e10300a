export type EditorName = 'level' | 'nodes' | 'doodad';

/** Something a view can do. Each is the VS Code command `hillfort.ID`, so it can be found and rebound. */
export interface Action {
  readonly id: string;
  readonly title: string;
  /** A codicon. */
  readonly icon?: string;
  /** As in keybindings.json. On macOS, `ctrl` becomes `cmd`. */
  readonly key?: string;
  /** Where it works. The default is the level editor. */
  readonly editors?: readonly EditorName[];
}

export const editorsOf = ({ editors = ['level'] }: Action): readonly EditorName[] => editors;

/** "Ctrl+Shift+D" for `ctrl+shift+d`. */
export const keyLabel = (key: string): string =>
  key
    .replace(/(^|\+)([a-z])/g, (_, plus: string, letter: string) => plus + letter.toUpperCase())
    .replace('Escape', 'Esc');
