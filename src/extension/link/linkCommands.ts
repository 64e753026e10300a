import { basename } from 'node:path';
import * as vscode from 'vscode';
import { count, InputError } from '../../core/base';
import { activeLevel } from '../editors/levelEditor';
import type { View } from '../editors/view';
import { command, type Feature, type Services } from '../services';
import { linkOf } from './editorLink';

/** The status bar's menu. */
const MENU = [
  { label: '$(rocket) Launch Your Game', id: 'launchGame' },
  { label: '$(copy) Copy the Address', id: 'copyLinkAddress' },
  { label: '$(debug-disconnect) Stop the Live Link', id: 'stopLink' },
];

function showStatus(services: Services, item: vscode.StatusBarItem): void {
  const [link, { editors }] = [linkOf(services), services];
  const { level, status } = link;
  void vscode.commands.executeCommand('setContext', 'hillfort.isLinked', level !== undefined);
  for (const view of editors.views)
    if (view.editor === 'level')
      view.endpoint.tell('linked', link.isShownIn(view) ? status.players : undefined);
  if (!level) return item.hide();
  item.text = `$(broadcast) Live link: ${status.games > 0 ? count(status.games, 'game') : 'waiting'}`;
  item.tooltip = `Edits of ${basename(level.fsPath)} go to each game that connects.`;
  item.show();
}

function levelToLink({ editors }: Services): View {
  const view = activeLevel(editors)?.view;
  if (!view) throw new InputError('Open the level that the game should follow.');
  return view;
}

/** Turning the live link on and off, and showing who is at its other end. */
export const linkCommands: Feature = (services) => {
  const [link, { editors }] = [linkOf(services), services];
  const item = vscode.window.createStatusBarItem('hillfort.link', vscode.StatusBarAlignment.Left);
  Object.assign(item, { name: 'Hillfort Live Link', command: 'hillfort.showLinkMenu' });
  const show = (): void => showStatus(services, item);
  return [
    link,
    item,
    link.onDidChange(show),
    editors.onDidCreateView((view) => void view.opened.then(() => link.level && show())),
    command('startLink', () => link.follow(levelToLink(services))),
    command('stopLink', () => link.stop()),
    command('copyLinkAddress', async () => {
      const address = (await link.address()) ?? (await link.follow(levelToLink(services)));
      await vscode.env.clipboard.writeText(address);
      vscode.window.setStatusBarMessage("The live link's address is on the clipboard.", 4000);
    }),
    command('showLinkMenu', async () => {
      const chosen = await vscode.window.showQuickPick(MENU, { title: 'Live Link' });
      if (chosen) await vscode.commands.executeCommand(`hillfort.${chosen.id}`);
    }),
  ];
};
