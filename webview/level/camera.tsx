import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { Box3, Sphere } from 'three';
import { BOOKMARKS } from '../../src/core/edit/actions';
import { familyOf, kindOfTable, type Thing } from '../../src/core/edit/things';
import { raycastGround } from '../../src/core/scene/terrain';
import { titleOf } from '../../src/core/base';
import { broadly, THING_TABLES, thingsOf } from '../../src/core/edit/selection';
import { IconButton } from '../controls/Button';
import { openMenu, type MenuSections } from '../controls/Menu';
import type { Pose } from '../scene/cameraRig';
import { addBackdrop } from '../scene/editing/backdrop';
import { actionItem } from '../shell/ActionButton';
import { log } from '../shell/log';
import { remembered } from '../shell/view';
import { Compass } from './editing/Compass';
import type { LevelEditor } from './editor';
import type { Feature } from './feature';

/** In metres from its middle. A level with less in it is framed as if it were this large. */
const SMALLEST_LEVEL = 12;

function sphereAround(box: Box3, scale: number, leastRadius: number): Sphere {
  const { center, radius } = box.getBoundingSphere(new Sphere());
  return new Sphere(center, Math.max(radius * scale, leastRadius));
}

/** Fills the view with some things and their children or, given none, with the whole level. */
export function frame(editor: LevelEditor, things: readonly Thing[]): void {
  const { scene, level, viewport } = editor;
  if (things.length === 0) return frameLevel(editor);
  // A small thing is best seen with its surroundings.
  viewport.rig.frame(sphereAround(scene.boundsOf(level, familyOf(level, things)), 1.5, 2));
}

function frameLevel({ scene, level, viewport: { rig } }: LevelEditor): void {
  const terrain = scene.terrain.bounds;
  // In perspective, a terrain's corners matter little.
  if (!rig.pose.orthographic && !terrain.isEmpty())
    return rig.frame(sphereAround(terrain, 0.55, 0));
  const tables = THING_TABLES.filter((table) => terrain.isEmpty() || !kindOfTable(table).numerous);
  const things = broadly(tables, (table) => thingsOf(level, table));
  const bounds = scene.boundsOf(level, things).union(terrain);
  if (rig.pose.orthographic && !bounds.isEmpty()) rig.fit(bounds, SMALLEST_LEVEL);
  else rig.frame(sphereAround(bounds, 1.5, SMALLEST_LEVEL));
}

const FLAT_VIEWS = {
  top: { yaw: 0, pitch: -90 },
  front: { yaw: 0, pitch: 0 },
  side: { yaw: 90, pitch: 0 },
};

function viewOf({ orthographic, yaw, pitch }: Pose): string {
  const flat = Object.entries(FLAT_VIEWS).find(
    ([, view]) => view.yaw === yaw && view.pitch === pitch,
  );
  return orthographic && flat ? flat[0] : 'perspective';
}

/** Framing, the orthographic views and bookmarks. */
export const camera: Feature = (editor) => {
  const { rig } = editor.viewport;
  const saved = remembered<Pose | null>('camera', null);
  const bookmarks = remembered<Record<number, Pose | undefined>>('bookmarks', {});
  const view = computed(() => viewOf(rig.state.value));
  const isPlaying = (): boolean => editor.takeover.peek()?.exclusive ?? false;
  let perspective = { yaw: rig.pose.yaw, pitch: rig.pose.pitch };

  if (saved.value) rig.set(saved.value);
  else frame(editor, []);
  rig.state.subscribe((pose) => {
    // A prefab that is edited in place is seen in another level's space.
    if (isPlaying() || editor.store.site.peek()) return;
    saved.value = pose;
    if (!pose.orthographic) perspective = { yaw: pose.yaw, pitch: pose.pitch };
  });
  addBackdrop(editor.viewport);

  function flatten(angles: Partial<Pose>): void {
    // Flying leaves the focus in mid-air, and the new view should show what the old one did.
    const ahead = { origin: rig.camera.position.toArray(), direction: rig.toWorld([0, 0, -1]) };
    const ground = raycastGround(editor.level, ahead);
    if (ground) rig.focusLevelWith(ground);
    rig.set({ ...angles, orthographic: true });
  }
  function setBookmark(slot: number): void {
    bookmarks.value = { ...bookmarks.value, [slot]: rig.pose };
    log('success', `Set bookmark ${slot}. Press ${slot} to come back here.`);
  }
  function goToBookmark(slot: number): void {
    const pose = bookmarks.value[slot];
    if (pose) rig.set({ orthographic: false, ...pose });
    else log('warning', `Bookmark ${slot} is not set. Press Shift+${slot} to set it.`);
  }
  const moves: [string, () => void][] = [
    ['frame', () => frame(editor, editor.selection.value)],
    ['view.level', () => frame(editor, [])],
    ['view.perspective', () => rig.set({ ...perspective, orthographic: false })],
    ...Object.entries(FLAT_VIEWS).map(([name, angles]): [string, () => void] => [
      `view.${name}`,
      () => flatten(angles),
    ]),
    ...BOOKMARKS.flatMap((slot): [string, () => void][] => [
      [`bookmark.go${slot}`, () => goToBookmark(slot)],
      [`bookmark.set${slot}`, () => setBookmark(slot)],
    ]),
  ];

  const menu = (): MenuSections => [
    ['perspective', ...Object.keys(FLAT_VIEWS)].map((name) =>
      actionItem(`view.${name}`, { checked: view.value === name }),
    ),
    [actionItem('frame'), actionItem('view.level')],
    [
      ...BOOKMARKS.filter((slot) => bookmarks.value[slot]).map((slot) =>
        actionItem(`bookmark.go${slot}`, { icon: 'bookmark' }),
      ),
      {
        label: 'Set Bookmark',
        items: [BOOKMARKS.map((slot) => actionItem(`bookmark.set${slot}`))],
      },
    ],
  ];

  return {
    actions: Object.fromEntries(moves.map(([id, move]) => [id, () => isPlaying() || move()])),
    Overlay: (): VNode | null => (editor.takeover.value?.exclusive ? null : <Compass rig={rig} />),
    ViewBar: () => (
      <IconButton
        icon="device-camera"
        name="views"
        label={titleOf(view.value)}
        tooltip="Views and bookmarks"
        onClick={({ currentTarget }) => openMenu(currentTarget as Element, menu())}
      />
    ),
  };
};
