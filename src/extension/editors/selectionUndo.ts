import * as vscode from 'vscode';
import type { Direction } from '../../core/records';
import type { Feature } from '../services';
import type { View } from './view';

/**
 * A change of selection is not in VS Code's undo stack. While the view in front has one to take
 * back, this stands in for the `undo` or `redo` command, so that the palette and menus reach it.
 * It also does during Play, when they must not edit the level unseen.
 */
export const selectionUndo: Feature = ({ editors }) => {
  const offers = new WeakMap<View, readonly Direction[]>();
  let override: vscode.Disposable | undefined;

  function update(): void {
    override?.dispose();
    const view = [...editors.views].find(({ panel }) => panel.active);
    const directions = (view && offers.get(view)) ?? [];
    override = vscode.Disposable.from(
      ...directions.map((direction) =>
        vscode.commands.registerCommand(direction, async (...args: unknown[]) => {
          if (!(await view!.endpoint.call('stepSelection', direction)))
            await vscode.commands.executeCommand(`default:${direction}`, ...args);
        }),
      ),
    );
  }

  return [
    new vscode.Disposable(() => override?.dispose()),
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
