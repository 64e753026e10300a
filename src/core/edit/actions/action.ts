export type EditorName = 'level' | 'nodes' | 'doodad' | 'declarations';

/** Something a view can do. Each is the VS Code command `hillfort.ID`, so it can be found and rebound. */
export interface Action {
  readonly id: string;
  readonly title: string;
  /** A codicon. */
  readonly icon?: string;
  /** As in keybindings.json. On macOS, `ctrl` becomes `cmd`. */
  readonly key?: string;
  /** For macOS, where `key` is absent from the keyboard or belongs to the system. */
  readonly macKey?: string;
  /** A key that the view handles itself, because a keybinding cannot: Ctrl+C, or a character. */
  readonly viewKey?: string;
  /** Its heading in the list of controls. */
  readonly group?: string;
  /** Where it works. The default is the level editor. */
  readonly editors?: readonly EditorName[];
}

export const editorsOf = ({ editors = ['level'] }: Action): readonly EditorName[] => editors;

/** Gives a heading to those actions that have none. */
export const inGroup = (group: string, actions: readonly Action[]): Action[] =>
  actions.map((action) => ({ group, ...action }));
