import * as vscode from 'vscode';

export const activeTab = (): vscode.Tab | undefined =>
  vscode.window.tabGroups.activeTabGroup.activeTab;

export const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);

export const isTextOf = (tab: vscode.Tab | undefined, uri: vscode.Uri): boolean =>
  tab?.input instanceof vscode.TabInputText && tab.input.uri.toString() === uri.toString();

export const isViewOf = (tab: vscode.Tab | undefined, uri: vscode.Uri): boolean =>
  tab?.input instanceof vscode.TabInputCustom && tab.input.uri.toString() === uri.toString();
