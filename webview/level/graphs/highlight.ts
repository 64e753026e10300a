import { effect } from '@preact/signals';
import { Color, Group } from 'three';
import { disposeGeometries } from '../../../src/three/graphs/graphObjects';
import type { Viewport } from '../../scene/viewport';
import { diagram, type Arrow } from './linkLines';
import type { Marker } from './markers';

export const HIGHLIGHT_COLOR = new Color('#ffffff');
const RENDER_ORDER = 20;

export interface Highlight {
  readonly arrows?: readonly Arrow[];
  readonly boxes?: readonly Marker[];
}

/** Draws what `read` returns over the graphs, and again whenever a signal that it read changes. */
export function showHighlight(viewport: Viewport, read: () => Highlight): void {
  effect(() => {
    const { arrows = [], boxes = [] } = read();
    if (arrows.length + boxes.length === 0) return undefined;
    const group = new Group().add(...diagram(arrows, boxes, RENDER_ORDER));
    viewport.helpers.add(group);
    viewport.redraw();
    return () => {
      disposeGeometries(group);
      viewport.redraw();
    };
  });
}
