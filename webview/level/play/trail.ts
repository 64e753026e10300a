import { effect, signal } from '@preact/signals';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import type { Vec3 } from '../../../src/core/base';
import type { Viewport } from '../../scene/viewport';
import { remembered } from '../../shell/view';

/** Where the player went in the last run, drawn on the map. */
export class Trail {
  readonly points = signal<readonly Vec3[]>([]);
  readonly isShown = remembered('trail', true);

  constructor(viewport: Viewport) {
    const material = new LineMaterial({ color: '#ff4fa3', linewidth: 3 });
    effect(() => {
      viewport.redraw();
      if (!this.isShown.value || this.points.value.length < 2) return undefined;
      const line = new Line2(new LineGeometry().setPositions(this.points.value.flat()), material);
      line.position.y = 0.3;
      viewport.helpers.add(line);
      return () => line.removeFromParent().geometry.dispose();
    });
  }
}
