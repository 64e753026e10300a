import * as vscode from 'vscode';
import type { EditorName } from '../../core/edit/actions';

export const viewTypeOf = (editor: EditorName): string => `hillfort.${editor}`;

export const activeTab = (): vscode.Tab | undefined =>
  vscode.window.tabGroups.activeTabGroup.activeTab;

export const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);

export const isTextOf = (tab: vscode.Tab | undefined, uri: vscode.Uri): boolean =>
  tab?.input instanceof vscode.TabInputText && tab.input.uri.toString() === uri.toString();

export const isViewOf = (tab: vscode.Tab | undefined, uri: vscode.Uri): boolean =>
  tab?.input instanceof vscode.TabInputCustom && tab.input.uri.toString() === uri.toString();

/** The file that a tab shows in the level editor, if it does. */
export const levelOfTab = ({ input }: vscode.Tab): vscode.Uri | undefined =>
  input instanceof vscode.TabInputCustom && input.viewType === viewTypeOf('level')
    ? input.uri
    : undefined;
