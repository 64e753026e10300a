import { basename } from 'node:path';
import * as vscode from 'vscode';
import { findFiles, isLevelPath, messageOf, pathWithin } from '../../core/base';
import { hasAssets } from '../../core/io/baked';
import { USED_BY_LEVELS } from '../../core/io/exporting';
import { findProjectRoot, prefabNameOf } from '../../core/io/project';
import { bakedAt, isBakeOf } from '../../node/bakedFiles';
import { disk, exists } from '../../node/disk';
import { bakedPathOf } from '../../runtime/loadPaths';
import { pathOf } from '../projects';
import type { Feature } from '../services';
import { runCli } from './runCli';

export const bakeOnSave: Feature = (services) => {
  const stop = new AbortController();
  const waiting = new Set<string>();
  let queue = Promise.resolve();

  async function bake(root: string, level: string): Promise<void> {
    waiting.delete(level);
    const baked = await bakedAt(bakedPathOf(level));
    if (baked && (await isBakeOf(baked, root, level))) return;
    const flags = baked && hasAssets(baked) ? ['--assets'] : [];
    const baking = runCli(services, root, ['bake', level, ...flags], stop.signal);
    vscode.window.setStatusBarMessage(
      `$(sync~spin) Baking ${basename(level)}`,
      baking.catch(() => undefined),
    );
    try {
      const printed = await baking;
      if (printed) services.output.info(printed.message);
    } catch (error) {
      // The cause is among the file's problems already, so a notification would only nag.
      services.output.warn(`Not baked: ${messageOf(error)}`);
      vscode.window.setStatusBarMessage(`$(warning) ${basename(level)} was not baked`, 8000);
    }
  }

  async function saved({ uri }: vscode.TextDocument): Promise<void> {
    const path = pathOf(uri);
    const wanted = vscode.workspace.getConfiguration('hillfort', uri).get('bakeOnSave');
    if (wanted === 'never' || !USED_BY_LEVELS.test(path)) return;
    const root = await findProjectRoot(disk, path);
    const { config } = (await services.projects.at(root)).catalog;
    const isPrefab = (file: string): boolean =>
      prefabNameOf(config, pathWithin(root, file) ?? '') !== undefined;
    const isShared = !isLevelPath(path) || isPrefab(path);
    for (const level of isShared ? await findFiles(disk, root, '.level.json') : [path]) {
      const isWanted =
        (wanted === 'always' && !isPrefab(level)) || (await exists(bakedPathOf(level)));
      if (!isWanted || waiting.has(level)) continue;
      waiting.add(level);
      queue = queue.then(() => bake(root, level));
    }
  }

  return [vscode.workspace.onDidSaveTextDocument(saved), { dispose: () => stop.abort() }];
};
