export type EditorName = 'level' | 'nodes' | 'doodad';

/** Something a view can do. Each is the VS Code command `hillfort.ID`, so it can be found and rebound. */
export interface Action {
  readonly id: string;
  readonly title: string;
  /** A codicon. */
  readonly icon?: string;
  /** As in keybindings.json. On macOS, `ctrl` becomes `cmd`. */
  readonly key?: string;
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

/** "Ctrl+Shift+D" for `ctrl+shift+d`. */
export const keyLabel = (key: string): string =>
  key
    .replace(/(^|\+)([a-z])/g, (_, plus: string, letter: string) => plus + letter.toUpperCase())
    .replace('Escape', 'Esc')
    .replace('Pageup', 'PageUp')
    .replace('Pagedown', 'PageDown');

/** The label of an action's default key, if it has one. */
export function keysOf({ key, viewKey }: Action): string | undefined {
  const keys = key ?? viewKey;
  return keys && keyLabel(keys);
}
