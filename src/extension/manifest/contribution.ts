import type { EditorName } from '../../core/edit/actions';

/** A part of `contributes` in package.json. `npm run generate` merges them all, joining their lists. */
export type Contribution = Readonly<Record<string, unknown>>;

export const inEditor = (...editors: readonly EditorName[]): string =>
  `(${editors.map((editor) => `activeCustomEditorId == hillfort.${editor}`).join(' || ')})`;

/** With less than this, a single key would eat text in Quick Open or fire from the Explorer. */
export const VIEW_HAS_FOCUS = '!inputFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus';

export const commandEntry = (id: string, title: string, icon?: string): object => ({
  command: `hillfort.${id}`,
  title,
  category: 'Hillfort',
  icon: icon && `$(${icon})`,
});

/** Matches files of a name, except by the path that `asText` in `language/textPlaces.ts` gives them. */
export const viewSelector = (name: string, below = '**'): object => ({
  filenamePattern: `${below}/*[!.]/${name}`,
});
