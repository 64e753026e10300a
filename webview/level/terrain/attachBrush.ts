import { effect, signal, type Signal } from '@preact/signals';
import { Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { clamp, memoized, type Vec3 } from '../../../src/core/base';
import { Brush } from '../../../src/core/edit/brushes';
import { gridOf } from '../../../src/core/model/heightfield';
import { handleActions } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';

/** The terrain's shader draws the cursor, so a level without terrain needs a ring of its own. */
const floorRing = (): Mesh =>
  new Mesh(
    new RingGeometry(0.98, 1, 64).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: 0xbfeaff, depthTest: false, transparent: true }),
  );

const sharedOf = memoized((editor: LevelEditor) => {
  const brushes = signal(new Map<string, Signal<Brush>>());
  const cursor = signal<Vec3 | undefined>(undefined);
  const ring = floorRing();
  editor.viewport.helpers.add(ring);
  effect(() => {
    const point = cursor.value;
    const brush = point && brushes.value.get(editor.mode.value)?.value;
    editor.scene.terrain.showBrush(brush && { ...brush, x: point[0], z: point[2] });
    ring.visible = !!brush && !gridOf(editor.level);
    if (!brush) return;
    ring.position.set(...point);
    ring.scale.setScalar(brush.radius);
  });

  const resize = (factor: number) => (): void => {
    const brush = brushes.value.get(editor.mode.value);
    if (!brush) return;
    const { minimum, maximum } = Brush.properties.radius;
    const radius = Math.round(brush.value.radius * factor * 10) / 10;
    brush.value = { ...brush.value, radius: clamp(radius, minimum!, maximum!) };
  };
  handleActions({ 'brush.smaller': resize(0.8), 'brush.larger': resize(1.25) });
  return { brushes, cursor };
});

export const hasBrush = (editor: LevelEditor, mode: string): boolean =>
  sharedOf(editor).brushes.value.has(mode);

/** Lets `[` and `]` resize a mode's brush. Returns the mode's `hover`, which shows the cursor. */
export function attachBrush(
  editor: LevelEditor,
  mode: string,
  brush: Signal<Brush>,
): (pointer: Pointer | undefined) => void {
  const { brushes, cursor } = sharedOf(editor);
  brushes.value = new Map(brushes.value).set(mode, brush);
  return (pointer) => (cursor.value = pointer?.terrain);
}
