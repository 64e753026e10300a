import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Vector3 } from 'three';
import { broadly } from '../../../src/core/edit/selection';
import { kindOfTable, type Thing } from '../../../src/core/edit/things';
import type { Vec3 } from '../../../src/core/base';
import type { Gesture } from '../../../src/core/edit/tools';
import type { ScreenPoint } from '../../scene/viewport';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import { stateOf } from './state';

type Corners = readonly [ScreenPoint, ScreenPoint];

const marquee = signal<Corners | undefined>(undefined);

/** The things that lie between two corners. */
function thingsInBox(editor: LevelEditor, corners: Corners): Thing[] {
  const { viewport, level } = editor;
  const [a, b] = corners.map((corner) => viewport.toDevice(corner));
  const [low, high] = [a.clone().min(b), a.clone().max(b)];
  const point = new Vector3();
  const includes = (position: Vec3): boolean => {
    const { x, y, z } = point.set(...position).project(viewport.rig.camera);
    return Math.abs(z) <= 1 && x >= low.x && x <= high.x && y >= low.y && y <= high.y;
  };
  const state = stateOf(editor);
  return broadly(state.pickableTables, (table) => {
    const kind = kindOfTable(table);
    return state.pickable(state.views.get(kind)!.find?.(includes) ?? kind.find(level, includes));
  });
}

export function dragBox(
  editor: LevelEditor,
  start: Pointer,
  take: (things: readonly Thing[]) => void,
): Gesture<Pointer> {
  const close = (): void => void (marquee.value = undefined);
  return {
    update: (pointer) => (marquee.value = [start, pointer]),
    end() {
      take(thingsInBox(editor, marquee.value!));
      close();
    },
    cancel: close,
  };
}

export function Marquee({ canvas }: { canvas: Element }): VNode | null {
  if (!marquee.value) return null;
  const [a, b] = marquee.value;
  const { left, top } = canvas.getBoundingClientRect();
  const style = {
    left: `${Math.min(a.clientX, b.clientX) - left}px`,
    top: `${Math.min(a.clientY, b.clientY) - top}px`,
    width: `${Math.abs(a.clientX - b.clientX)}px`,
    height: `${Math.abs(a.clientY - b.clientY)}px`,
  };
  return <div class="marquee" style={style} />;
}
