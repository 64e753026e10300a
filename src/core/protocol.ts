import type { FilterParams } from './edit/filters/filter';
import type { Placeable } from './edit/prefabs/instances';
import type { Declarations } from './io/importing/declarations';
import type { HeightmapParams } from './io/heightmaps/heightmapImporter';
import type { AssetShelf } from './io/library/assets';
import { Constraint } from './model/terrain/constraint';
import type { ProblemList, ScenePlace } from './review/language/requests';
import type { LinkedPlayer } from './io/link/protocol';
import type { Thing } from './edit/things/things';
import type { FilePreview } from './io/project/filePreview';
import type { DefinitionContent } from './io/library/writeDefinition';
import type { XmlEdit } from './io/xml/xmlEdits';
import type { Vec3 } from './base/math/transform';
import type { Breakpoints, Stop, StepMode, Verdict } from './model/playtests/debugging';
import type { Playtest } from './model/playtests/playtest';
import type { Catalog } from './model/catalog/catalog';
import type { ConfigEdit } from './edit/declarations/configEdits';
import type { DeclarationProblem } from './io/project/declarationProblems';
import type { ProjectConfig } from './model/config/config';
import type { Location } from './records/problem';
import type { FolderEntry } from './base/files';
import type { Direction } from './records/history';
import type { Json } from './records/json';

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

/** What happens to another file in the same undo step as a Change: it is created, or gets a Change too. */
export type OtherFileEdit = { readonly file: string } & (
  { readonly text: string } | { readonly change: string }
);

/** What a view may ask of the host. Paths are relative to the project's root. */
interface CommonHostMethods {
  /** The host sends `open`, unless that is already on its way. */
  ready(): void;
  /** The first whole picture of a level is up. */
  pictured(): void;
  /** The host answers with `settled`. `change` comes from `encodeChange`. */
  propose(serial: number, change: string, alongside?: readonly OtherFileEdit[]): void;
  /** Undoes or redoes once the Changes proposed so far have landed. */
  stepHistory(direction: Direction): void;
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

interface EditingHostMethods {
  /** For menus and commands. Ctrl+C and Ctrl+V reach a view as events that hold the clipboard. */
  readClipboard(): string;
  writeClipboard(text: string): void;
  /** Which of undo and redo are now the view's own business, and not the file's. */
  offerSelectionSteps(directions: readonly Direction[]): void;
}

interface EditingViewMethods {
  /** Undoes or redoes a change of selection, or refuses during Play. False if the command was not meant for that. */
  stepSelection(direction: Direction): boolean;
}

/** What the heightmap import dialog asks of the host. */
export interface TerrainHostMethods {
  heightmapSource(): { name: string; bytes: Uint8Array };
  /** Asks for a name, and makes the level. The dialog closes unless the user backs out. */
  importHeightmap(params: HeightmapParams): void;
  cancelImport(): void;
}

interface LibraryHostMethods {
  /** Asks for a name and writes the folder. The view has the new catalog before it has the name. */
  createObject(content: DefinitionContent, suggestion: string): string | undefined;
  /** The name of an Object that looks like a doodad. If there is none, it is made, or only named. */
  objectForDoodad(doodad: string, makes: boolean): string;
  editXml(edit: XmlEdit): void;
  /** What the open XML file shows, or would show after an edit. */
  previewXml(edit?: XmlEdit): FilePreview;
  /** An image's bytes. Nothing, if none is saved and no 3D view is open to draw one. */
  thumbnail(ref: Placeable, only?: 'rendered'): Uint8Array | undefined;
  /** The user's favourite and recent assets in this project. */
  assetShelf(): AssetShelf;
  keepAssetShelf(shelf: AssetShelf): void;
  /** In the open hillfort.json, as one undo step. */
  editConfig(edits: readonly ConfigEdit[]): void;
  /** Renames what the view's file declares at a place, and all that names it. */
  renameDeclared(at: Location, fresh: string): void;
}

/** A name that hillfort.json declares. */
export interface DeclarationRef {
  readonly key: 'components' | 'structs' | 'choices' | 'graphKinds';
  readonly name: string;
}

interface LibraryViewMethods {
  /** Makes the next click in the level place it. */
  armDefinition(ref: Placeable): void;
  selectInstances(ref: Placeable): void;
  /** In another view of the project. */
  assetShelfChanged(shelf: AssetShelf): void;
  /** As a PNG. */
  renderThumbnail(ref: Placeable): Uint8Array;
  /** The text of the open XML file, whenever it has changed and is well-formed. */
  xmlChanged(text: string): void;
  /** The same for hillfort.json. */
  configChanged(config: ProjectConfig, problems: readonly DeclarationProblem[]): void;
  /** Without a name, it declares a new one. */
  showDeclaration(key: DeclarationRef['key'], name?: string): void;
}

/** The level in which a prefab is edited in place. */
export interface Surroundings {
  readonly file: string;
  /** UTF-8. */
  readonly text: Uint8Array;
  /** The path of the instance in it. */
  readonly path: string;
  readonly camera: Json;
}

interface PrefabHostMethods {
  /** Asks the user for the name of a new prefab. */
  askPrefabName(suggestion: string): string | undefined;
  /** Asks the user whether to make a prefab after all. */
  choosePrefabOrObject(): 'prefab' | 'object' | undefined;
  /** Opens a prefab's own document at an instance in this level or, while it is edited in place, in its host. */
  editInPlace(prefab: string, path: string, camera: Json): void;
  /** Goes back to the level in which this prefab is edited, and runs an action there if one is given. */
  leavePrefab(camera: Json, action?: 'play'): void;
}

interface PrefabViewMethods {
  /** Without them, the prefab is shown alone. */
  surroundingsSet(surroundings?: Surroundings): void;
  /** `change` comes from `encodeChange`. */
  surroundingsChanged(change: string): void;
  cameraReturned(camera: Json): void;
}

/** The terrain of the level in front, small enough for thumbnails. */
export interface PreviewLevel {
  readonly file: string;
  /** A level's text. */
  readonly text: string;
}

interface NodesHostMethods {
  /** Nothing, if no level with terrain is open. */
  previewLevel(): PreviewLevel | undefined;
  /** Shows the Generate filter in a level, set to this view's generator. */
  runGenerator(seed: number): void;
  /** In this script, and wherever else the project names it. */
  renameInScript(member: ScriptMember, fresh: string): void;
}

/** A script's variable or function, or a pin of one of its functions. */
export type ScriptMember =
  | { readonly space: 'variables' | 'functions'; readonly name: string }
  | {
      readonly space: 'functionPin';
      readonly name: string;
      readonly of: string;
      readonly list: string;
    };

export interface PlayRequest {
  /** Where the player starts, if not at the player start. */
  readonly start?: Vec3;
  readonly seed?: number;
  /** A play-test to watch, in place of the user's own input. */
  readonly playtest?: Playtest;
  /** Given only under the debugger. */
  readonly breakpoints?: Breakpoints;
}

/** What happens in a level's view while it plays. */
export type PlayNews =
  | { readonly kind: 'output'; readonly text: string; readonly isProblem?: boolean }
  | { readonly kind: 'stopped'; readonly stop: Stop }
  | { readonly kind: 'resumed' }
  | {
      readonly kind: 'wiresFired';
      readonly wires: readonly (readonly [script: string, wire: string])[];
    }
  | { readonly kind: 'judged'; readonly verdict: Verdict }
  | { readonly kind: 'ended' };

interface PlayHostMethods {
  /** The text of each sound script by its name, unsaved edits included, and why the others are not. */
  scriptsForPlay(): { texts: [string, string][]; problems: string[] };
  /** The text of the level that Open Level names, unsaved edits included. */
  levelForPlay(name: string): string;
  hasBreakpoints(): boolean;
  played(news: PlayNews): void;
  /** Asks for a name, and writes a play-test of this level. */
  saveRecording(recording: Omit<Playtest, 'level'>): void;
  /** In a script's view. */
  toggleBreakpoints(nodes: readonly string[]): void;
}

interface PlayViewMethods {
  play(request: PlayRequest): void;
  steer(order: StepMode | 'pause' | 'stop'): void;
  setBreakpoints(breakpoints: Breakpoints): void;
  selectedEntities(): string[];
  /** These three are for a script's view. */
  showBreakpoints(nodes: readonly string[]): void;
  showCurrentNode(node?: string): void;
  showFiredWires(wires: readonly string[]): void;
}

interface LinkViewMethods {
  /** The players of the games on the live link. Absent unless the link is on this view's level. */
  linked(players?: readonly LinkedPlayer[]): void;
  groundAtCursor(): Vec3 | undefined;
}

interface LanguageHostMethods {
  /** The host answers with `problemsListed`, now and whenever they change. */
  listProblems(): void;
  /** Applies the quick fix with this label, of the problem with this key. */
  applyFix(key: string, label: string): void;
  showThingInText(thing: Thing): void;
}

interface LanguageViewMethods {
  /** Without a list, the level is not being checked. */
  problemsListed(list?: ProblemList): void;
  revealPlace(place: ScenePlace): void;
}

/** Another version of a view's document. */
export interface OtherVersion {
  /** UTF-8. */
  readonly text: Uint8Array;
  /** Whether it is the older of the two. */
  readonly isOlder: boolean;
  /** Such as "HEAD". Absent if the version is shown in a view of its own, beside this one. */
  readonly label?: string;
  /** For a prefab: the levels that its changes show in. */
  readonly reaches?: readonly string[];
}

/** What two views that stand side by side keep the same. */
export interface SharedCamera {
  readonly camera?: Json;
  /** The key of the change that is chosen in the list. */
  readonly chosen?: string;
}

/** One side of a merge, as a designer knows it. */
export interface MergeSide {
  /** A branch, a commit, or words such as "Stash". */
  readonly name: string;
  /** Who last changed the file on that side, and the subject of that commit. */
  readonly author?: string;
  readonly subject?: string;
}

export interface MergeSides {
  /** Such as "Rebasing walls onto main". */
  readonly title?: string;
  readonly ours: MergeSide;
  readonly theirs: MergeSide;
}

interface ReviewHostMethods {
  /** In a review, where VS Code's own undo does not reach. `change` comes from `encodeChange`. */
  revertInReview(change: string): void;
  stepReview(direction: Direction): void;
  /** What to do with the unsaved edits, now that the file has changed on disk. */
  settleDiskChange(choice: 'merge' | 'discard'): void;
  /** Asks the user for a revision, unless one is given. The host answers with `compare`. */
  chooseRevision(revision?: string): void;
  showTextDiff(): void;
  cameraMoved(cameraFrame: SharedCamera): void;
  /** Saves the file and, if Git is waiting for that, marks it as resolved. */
  finishMerge(): void;
}

interface ReviewViewMethods {
  compare(other: OtherVersion): void;
  /** A Change to the version beside this one, from `encodeChange`. */
  otherChanged(change: string): void;
  cameraShared(cameraFrame: SharedCamera): void;
  showConflicts(): void;
  /** Absent where it is not known what the conflicts came from. */
  sidesNamed(sides?: MergeSides): void;
  /** No conflict is left, and nothing is left to save or stage. */
  mergeEnded(): void;
  /** Whether the file has changed on disk under unsaved edits. */
  diskChanged(isChanged: boolean): void;
}

interface ExchangeHostMethods {
  /** Asks the user whether to declare these component types in the project. */
  offerDeclarations(declarations: Declarations): void;
}

/** A plug-in's filter or command. `selection` has the ids of entities. */
export type PluginJob = { readonly id: string } & (
  | { readonly kind: 'filter'; readonly params: FilterParams; readonly constraint: Constraint }
  | { readonly kind: 'command'; readonly selection: readonly string[] }
);

interface PluginHostMethods {
  /** Runs it on the level as it is stored, and gives an encoded Change, which it does not apply. */
  runPluginJob(ticket: number, job: PluginJob): string;
  stopPluginJob(ticket: number): void;
  /** Asks the user, and gives the command's id. */
  choosePluginCommand(): string | undefined;
}

export type HostMethods = CommonHostMethods &
  PluginHostMethods &
  EditingHostMethods &
  TerrainHostMethods &
  LibraryHostMethods &
  PrefabHostMethods &
  NodesHostMethods &
  PlayHostMethods &
  LanguageHostMethods &
  ReviewHostMethods &
  ExchangeHostMethods;

export type ViewMethods = CommonViewMethods &
  EditingViewMethods &
  LibraryViewMethods &
  PrefabViewMethods &
  PlayViewMethods &
  LinkViewMethods &
  LanguageViewMethods &
  ReviewViewMethods;
