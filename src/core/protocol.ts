import type { EditingHostMethods, EditingViewMethods } from './messages/editing';
import type { TerrainHostMethods, TerrainViewMethods } from './messages/terrain';
import type { LibraryHostMethods, LibraryViewMethods } from './messages/library';
import type { NodesHostMethods, NodesViewMethods } from './messages/nodes';
import type { PlayHostMethods, PlayViewMethods } from './messages/play';
import type { LanguageHostMethods, LanguageViewMethods } from './messages/language';
import type { ReviewHostMethods, ReviewViewMethods } from './messages/review';
import type { ExchangeHostMethods, ExchangeViewMethods } from './messages/exchange';
import type { Catalog } from './project/catalog';
import type { FolderEntry } from './project/files';
import type { Direction } from './records/history';

/** Why a document cannot be edited in its view just now. */
export interface Lock {
  readonly message: string;
  /** Where the text must be fixed, counted from 1. */
  readonly line?: number;
  readonly column?: number;
}

export type LogLevel = 'plain' | 'success' | 'warning' | 'error';

export interface Preferences {
  readonly quality: 'high' | 'low';
}

export interface Opening {
  /** UTF-8, which crosses several times faster than a string. It is the last text that was sound. */
  readonly text: Uint8Array;
  readonly lock?: Lock;
  /** Relative to the project's root. */
  readonly file: string;
  readonly catalog: Catalog;
  readonly preferences: Preferences;
  /** What `remember` was last given for this file. */
  readonly memory: Readonly<Record<string, unknown>>;
}

/** What a view may ask of the host. Paths are relative to the project's root. */
interface CommonHostMethods {
  /** The host answers with `open`. */
  ready(): void;
  /** The host answers with `settled`. `change` comes from `encodeChange`. */
  propose(serial: number, change: string): void;
  /** Undoes or redoes once the Changes proposed so far have landed. */
  travel(direction: Direction): void;
  /** Sees unsaved edits. */
  readFile(path: string): Uint8Array | undefined;
  listFolder(path: string): readonly FolderEntry[];
  /** Asks the user for a file in the project. */
  pickFile(title: string, extensions: readonly string[]): string | undefined;
  showText(line?: number, column?: number): void;
  /** Only Hillfort's own commands. `id` is without the `hillfort.` prefix. */
  runCommand(id: string, ...args: unknown[]): unknown;
  remember(memory: Readonly<Record<string, unknown>>): void;
  log(level: LogLevel, message: string): void;
}

/** What the host tells a view. */
interface CommonViewMethods {
  open(opening: Opening): void;
  /** A Change from the text or from another view. `step` numbers it in the undo history. */
  changed(change: string, step?: number, direction?: Direction): void;
  /** A proposal has become this `step` or, without one, has been dropped. */
  settled(serial: number, step?: number): void;
  locked(lock?: Lock): void;
  catalogChanged(catalog: Catalog, changedFiles: readonly string[]): void;
  visibilityChanged(visible: boolean): void;
  /** The user ran the command of one of the view's actions. */
  act(id: string, argument?: unknown): void;
  logged(level: LogLevel, message: string): void;
}

export type HostMethods = CommonHostMethods &
  EditingHostMethods &
  TerrainHostMethods &
  LibraryHostMethods &
  NodesHostMethods &
  PlayHostMethods &
  LanguageHostMethods &
  ReviewHostMethods &
  ExchangeHostMethods;

export type ViewMethods = CommonViewMethods &
  EditingViewMethods &
  TerrainViewMethods &
  LibraryViewMethods &
  NodesViewMethods &
  PlayViewMethods &
  LanguageViewMethods &
  ReviewViewMethods &
  ExchangeViewMethods;
