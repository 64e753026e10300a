import type * as vscode from 'vscode';
import type { MergeSides } from '../../core/protocol';
import { pathOf } from '../projects';
import type { Services } from '../services';

const keyOf = (file: vscode.Uri): string => `mergeSides:${pathOf(file)}`;

/** Names the sides of a merge that is not Git's, until it ends. Call it before the conflicts appear. */
export const rememberSides = (
  { context }: Services,
  file: vscode.Uri,
  sides: MergeSides | undefined,
): Thenable<void> => context.workspaceState.update(keyOf(file), sides);

export const rememberedSides = ({ context }: Services, file: vscode.Uri): MergeSides | undefined =>
  context.workspaceState.get(keyOf(file));
