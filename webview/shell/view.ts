import { computed, signal, type Signal } from '@preact/signals';
import { actionOf } from '../../src/core/edit/actions';
import { messageOf } from '../../src/core/base';
import { emptyCatalog, type Catalog } from '../../src/core/model/catalog';
import type { Lock, Opening } from '../../src/core/protocol';
import { host } from './host';
import { log, showInConsole } from './log';

// The state that every kind of view has. Each view is a page of its own, so these are not shared.
export const catalog = signal(emptyCatalog);
/** The project files that changed most recently. */
export const changedFiles = signal<readonly string[]>([]);
export const lock = signal<Lock | undefined>(undefined);
/** Locked for good, as an old version or a review is, and not just until its text is mended. */
export const isReadOnly = computed(() => lock.value !== undefined && !lock.value.line);
export const visible = signal(true);

const SAVE_DELAY_MS = 300;
let memory: Record<string, unknown> = {};
let saving: ReturnType<typeof setTimeout> | undefined;

/** A signal whose value VS Code keeps for this file. It must be JSON, and made after the view opens. */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const state = signal(key in memory ? (memory[key] as T) : initial);
  state.subscribe((value) => {
    if (value === (memory[key] ?? initial)) return;
    memory[key] = value;
    clearTimeout(saving);
    saving = setTimeout(() => host.tell('remember', memory), SAVE_DELAY_MS);
  });
  return state;
}

export type ActionHandlers = Readonly<Record<string, (argument?: never) => unknown>>;

const handlers = new Map<string, ActionHandlers[string]>();

/** Says what the view does for actions that are declared in `src/core/edit/actions`. */
export function handleActions(added: ActionHandlers): void {
  for (const [id, handler] of Object.entries(added)) handlers.set(actionOf(id).id, handler);
}

export const isHandled = (id: string): boolean => handlers.has(id);

export async function act(id: string, argument?: unknown): Promise<void> {
  try {
    await handlers.get(id)?.(argument as never);
  } catch (error) {
    log('error', `${actionOf(id).title}: ${messageOf(error)}`);
  }
}

/** Asks the host for the document, and hands it to `start`. `prepare` sees each catalog first. */
export function openView(
  start: (opening: Opening) => void,
  prepare = (sent: Catalog): Catalog => sent,
): void {
  let hasOpened = false;
  host.handle({
    open(opening) {
      hasOpened = true;
      memory = { ...opening.memory };
      catalog.value = prepare(opening.catalog);
      lock.value = opening.lock;
      start(opening);
    },
    catalogChanged(next, files) {
      // Most changes leave the catalog as it was, and everything that is drawn depends on it.
      if (JSON.stringify(next) !== JSON.stringify(catalog.value)) catalog.value = prepare(next);
      changedFiles.value = files;
    },
    locked: (next) => void (lock.value = next),
    visibilityChanged: (next) => void (visible.value = next),
    logged: showInConsole,
    act,
  });
  // A document that was sent early went to the page before this one, if this is a quick reload.
  void host.call('ready').then(() => hasOpened || host.tell('ready'));
}
