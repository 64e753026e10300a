import * as vscode from 'vscode';
import type { Direction } from '../../core/records';
import type { Feature } from '../services';
import type { View } from './view';

/** A command that is on its way to a stand-in is lost if that is removed, so it stays a while longer. */
const LINGER_MS = 3000;

/**
 * A change of selection is not in VS Code's undo stack. While the view in front has one to take
 * back, this stands in for the `undo` or `redo` command, so that the palette and menus reach it.
 * It also does during Play, when they must not edit the level unseen.
 */
export const selectionUndo: Feature = ({ editors }) => {
  const offers = new WeakMap<View, readonly Direction[]>();
  const standIns = new Map<Direction, vscode.Disposable>();
  let timer: NodeJS.Timeout | undefined;

  const viewOffering = (direction: Direction): View | undefined =>
    [...editors.views].find((view) => view.panel.active && offers.get(view)?.includes(direction));

  const standIn = (direction: Direction): vscode.Disposable =>
    vscode.commands.registerCommand(direction, async (...args: unknown[]) => {
      if (!(await viewOffering(direction)?.endpoint.call('stepSelection', direction)))
        await vscode.commands.executeCommand(`default:${direction}`, ...args);
    });

  function removeUnwanted(): void {
    for (const [direction, command] of standIns)
      if (!viewOffering(direction) && standIns.delete(direction)) command.dispose();
  }

  function update(): void {
    for (const direction of ['undo', 'redo'] as const)
      if (viewOffering(direction) && !standIns.has(direction))
        standIns.set(direction, standIn(direction));
    clearTimeout(timer);
    timer = setTimeout(removeUnwanted, LINGER_MS);
  }

  return [
    new vscode.Disposable(() => {
      clearTimeout(timer);
      for (const command of standIns.values()) command.dispose();
    }),
    editors.onDidCreateView((view) => {
      view.panel.onDidChangeViewState(update);
      view.panel.onDidDispose(update);
      view.endpoint.handle({
        offerSelectionSteps(directions) {
          offers.set(view, directions);
          update();
        },
      });
    }),
  ];
};
