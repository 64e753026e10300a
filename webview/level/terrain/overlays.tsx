import { computed, effect, type Signal } from '@preact/signals';
import { Type, type Static } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { memoized } from '../../../src/core/base';
import { withDefaults } from '../../../src/core/records';
import { parseChunkId } from '../../../src/core/model/heightfield';
import { Section } from '../../controls/Section';
import { remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { hasBrush } from './attachBrush';
import { brushStateOf, TERRAIN_MODE } from './brushState';
import { constraintOf } from './constraint';
import { FILTER_MODE } from './openFilter';
import { ParamsForm } from './ParamsForm';

const OverlaySettings = Type.Object({
  contours: Type.Boolean({ description: 'Lines of equal height.', default: false }),
  interval: Type.Number({
    description: 'The height between contour lines. Every fifth is darker.',
    minimum: 0.1,
    default: 2,
    unit: 'm',
  }),
  walkable: Type.Boolean({
    description: 'Hatches the ground that is too steep to walk on.',
    default: false,
  }),
  steepest: Type.Number({
    description: 'The steepest slope that can be walked. In play it is 45°.',
    minimum: 1,
    maximum: 89,
    default: 45,
    unit: '°',
    widget: 'slider',
    step: 1,
  }),
  navigation: Type.Boolean({
    description: 'The navigation mesh: where guards can walk, and what is out of reach.',
    default: false,
  }),
  masks: Type.Boolean({
    title: 'All masks',
    description: 'Otherwise a mask shows while it is painted, constrains a tool or is pinned.',
    default: false,
  }),
});
type OverlaySettings = Static<typeof OverlaySettings> & { pinned: readonly string[] };

const SWITCHES = ['contours', 'walkable', 'navigation', 'masks'] as const;

export const overlaysOf = memoized((_: LevelEditor): Signal<OverlaySettings> =>
  remembered('overlays', withDefaults(OverlaySettings, { pinned: [] } as never)),
);

export function OverlayForm({ editor }: { editor: LevelEditor }): VNode {
  const settings = overlaysOf(editor);
  return (
    <Section title="Overlays">
      <ParamsForm
        schema={OverlaySettings}
        params={settings.value}
        onChange={(next) => (settings.value = next)}
      />
    </Section>
  );
}

function masksToShow(editor: LevelEditor): string[] {
  const { masks: all, pinned } = overlaysOf(editor).value;
  const { level, store } = editor;
  if (all) return [...store.shown.value.masks].map(([id]) => id);
  const [mode, state] = [editor.mode.value, brushStateOf(editor)];
  const { protect = [], confine = [] } = constraintOf(editor).value;
  const ids = [...pinned];
  if (mode === FILTER_MODE || hasBrush(editor, mode)) ids.push(...protect, ...confine);
  if (mode === TERRAIN_MODE && state.kind.value.paints === 'masks')
    ids.push(state.targetIn('masks', store.shown.value) ?? '');
  if (mode === FILTER_MODE) {
    const previewed = level.maskWeights.diff(store.shown.value.maskWeights);
    // A resize rewrites every mask, but is not about them.
    if (level.root === store.shown.value.root)
      for (const { id } of previewed) ids.push(parseChunkId(id).owner);
  }
  return [...new Set(ids)];
}

export const overlays: Feature = (editor) => {
  const settings = overlaysOf(editor);
  // As text, so that the same masks do not count as a change.
  const masks = computed(() => masksToShow(editor).join());
  effect(() => {
    const { contours, interval, walkable, steepest } = settings.value;
    editor.scene.terrain.showOverlays({
      masks: masks.value.split(','),
      contours: contours ? interval : undefined,
      steepestWalk: walkable ? steepest : undefined,
    });
  });
  return {
    actions: Object.fromEntries(
      SWITCHES.map((key) => [
        `overlay.${key}`,
        () => (settings.value = { ...settings.value, [key]: !settings.value[key] }),
      ]),
    ),
  };
};
