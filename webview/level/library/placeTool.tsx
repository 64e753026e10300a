import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Placeable } from '../../../src/core/edit/prefabs';
import type { DefinitionRef } from '../../../src/core/model/catalog';
import { round4 } from '../../../src/core/base';
import { IconButton } from '../../controls/Button';
import { NumberField } from '../../controls/NumberField';
import { Field } from '../../controls/Form';
import { host } from '../../shell/host';
import type { Hint } from '../../shell/Shell';
import type { Feature } from '../feature';
import { KitForm } from '../editing/KitForm';
import { ToolAssets } from './browser/AssetBrowser';
import { placerOf } from './placer';
import { arm, armedOf, paintWith, PLACE_MODE } from './toolState';

const DEGREES_PER_NOTCH = 15;
/** A wheel's notch is at least this many pixels. A touchpad sends fewer, which add up. */
const NOTCH = 40;

const hintsFor = (armed: Placeable | undefined): Hint[] =>
  armed
    ? [
        ['Click', `place ${armed.name}`],
        ['Drag', 'lay a run or floor'],
        ['Wheel', 'turn'],
        ['Ctrl+Wheel', 'zoom'],
        ['Esc', 'stop'],
      ]
    : [
        ['Click', 'an asset to place it'],
        ['Drag', 'one into the scene'],
      ];

/** Placing doodads, Objects and prefabs singly, in runs or as floors. */
export const placeTool: Feature = (editor) => {
  const armed = armedOf(editor);
  const placer = placerOf(editor);
  const { yaw, spot } = placer;
  let scrolled = 0;
  host.handle({ armDefinition: (ref) => arm(editor, ref) });

  function wheel({ deltaX, deltaY, deltaMode, ctrlKey, metaKey }: WheelEvent): boolean {
    if (!armed.value || !spot.value || ctrlKey || metaKey) return false;
    scrolled += (deltaY || deltaX) * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(scrolled) < NOTCH) return true;
    const { enabled, angle } = editor.snapping.value;
    yaw.value = round4(
      (yaw.value - Math.sign(scrolled) * (enabled ? angle : DEGREES_PER_NOTCH) + 360) % 360,
    );
    scrolled = 0;
    placer.hover(editor.pointer);
    return true;
  }

  const paintable = computed((): DefinitionRef | undefined => {
    const ref = armed.value;
    return ref && ref.kind !== 'prefab' ? { kind: ref.kind, name: ref.name } : undefined;
  });
  const Options = (): VNode => (
    <>
      <ToolAssets editor={editor} />
      <div class="padded footer">
        <Field
          label="Turn"
          unit="°"
          tooltip="How the next one is turned. The wheel changes it too."
          extra={
            <IconButton
              icon="sparkle"
              name="paintArmed"
              tooltip={
                paintable.value
                  ? `Paint many of ${paintable.value.name} with the brush`
                  : 'Choose an Object or doodad, to paint many of it'
              }
              disabled={!paintable.value}
              onClick={() => paintWith(editor, paintable.value!)}
            />
          }
        >
          <NumberField
            label="Turn"
            value={yaw.value}
            step={1}
            onEdit={(value) => (yaw.value = value)}
          />
        </Field>
        <KitForm editor={editor} only={['neighbours', 'walls']} />
      </div>
    </>
  );

  return {
    modes: [
      {
        action: PLACE_MODE,
        needsRoom: true,
        hints: () => hintsFor(armed.value),
        moreHints: [
          ['Shift+Drag', 'swap run and floor'],
          ['Hold V', 'snap to a vertex'],
          ['Ctrl', 'ignore neighbours, reverse the grid'],
        ],
        Options,
        hover: (pointer) => placer.hover(pointer),
        press: (pointer) => placer.press(pointer),
        wheel,
      },
    ],
  };
};
