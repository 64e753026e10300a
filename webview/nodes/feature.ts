import type { ComponentType } from 'preact';
import type { Widgets } from '../controls/Form';
import type { MenuItem } from '../controls/Menu';
import type { Tab } from '../controls/Tabs';
import type { ActionHandlers } from '../shell/view';
import type { NodeEditor } from './editor';

/** A small sign on a node's upper edge. */
export interface Badge {
  /** A codicon. */
  readonly icon: string;
  readonly tooltip: string;
  readonly text?: string;
  /** A CSS colour. */
  readonly color?: string;
  onClick?(): unknown;
}

/** How a feature marks one node, wire or comment. */
export interface Mark {
  /** A class may set `--halo` to a colour, which then surrounds the node or runs along the wire. */
  readonly className?: string;
  /** For nodes only. */
  readonly badges?: readonly Badge[];
}

/** What one feature adds to the node editor. Its functions may read signals. */
export interface Contribution {
  readonly actions?: ActionHandlers;
  /** A group of buttons. */
  readonly Toolbar?: ComponentType;
  /** Tabs at the right. */
  readonly panels?: readonly Tab[];
  /** Tabs below, beside the console. */
  readonly drawers?: readonly Tab[];
  /** Drawn over the canvas. */
  readonly Overlay?: ComponentType;
  /** Drawn in each node, below its outputs. */
  readonly NodeFooter?: ComponentType<{ id: string }>;
  readonly widgets?: Widgets;
  /** A section of the context menu, for the selection. */
  menu?(): readonly MenuItem[];
  markNode?(id: string): Mark | undefined;
  markWire?(id: string): Mark | undefined;
  markComment?(id: string): Mark | undefined;
}

export type Feature = (editor: NodeEditor) => Contribution;
