import type { ComponentType } from 'preact';
import type { Gesture } from '../../src/core/edit/tools';
import type { Widgets } from '../controls/Form';
import type { MenuItem } from '../controls/Menu';
import type { Tab } from '../controls/Tabs';
import type { Hint } from '../shell/Shell';
import type { ActionHandlers } from '../shell/view';
import type { LevelEditor } from './editor';
import type { Pointer } from './pointer';

/** What the left mouse button does. One mode is active at a time. */
export interface Mode {
  /** The action that chooses it, which also gives its icon and key. */
  readonly action: string;
  /** Whether the outliner makes room for its options and panels. */
  readonly needsRoom?: boolean;
  /** Its options, on the left. Without any, the viewport has that room. */
  readonly Options?: ComponentType;
  /** What follows its own button on the toolbar. */
  readonly Buttons?: ComponentType;
  /** May read signals. */
  hints(): readonly Hint[];
  /** Further gestures, which only the list of all controls shows. */
  readonly moreHints?: readonly Hint[];
  /** Returns the drag that the press begins, if any. */
  press(pointer: Pointer): Gesture<Pointer> | undefined;
  /** `undefined` when the pointer leaves the viewport, or the mode ends. */
  hover?(pointer: Pointer | undefined): void;
  /** The context menu is about to open here. */
  aim?(pointer: Pointer): void;
  /** Returns true if it used the wheel, which otherwise zooms. */
  wheel?(event: WheelEvent): boolean;
}

/** What one feature adds to the level editor. */
export interface Contribution {
  readonly modes?: readonly Mode[];
  readonly actions?: ActionHandlers;
  /** A group of buttons after the modes. */
  readonly Toolbar?: ComponentType;
  /** Buttons in the viewport's corner, for how the level is seen. */
  readonly ViewBar?: ComponentType;
  /** A group of buttons on the status line. */
  readonly Status?: ComponentType;
  /** Tabs at the upper right, beside the outliner. */
  readonly lists?: readonly Tab[];
  /** Tabs at the lower right, beside the inspector. */
  readonly panels?: readonly Tab[];
  /** Tabs below, beside the console. */
  readonly drawers?: readonly Tab[];
  /** Drawn over the viewport. */
  readonly Overlay?: ComponentType;
  /** Shown in the inspector, above what is selected. */
  readonly SelectionNotes?: ComponentType;
  readonly widgets?: Widgets;
  /** A section of the context menu. It offers only what suits the selection. */
  menu?(): readonly MenuItem[];
}

export type Feature = (editor: LevelEditor) => Contribution;
