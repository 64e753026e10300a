import type { Signal } from '@preact/signals';
import { Type, type Static } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { titleOf } from '../../../src/core/base';
import { solid, SOLID_SHAPES, type SolidShape } from '../../../src/core/model/components';
import { Button } from '../../controls/Button';
import { pressable } from '../../controls/keyboard';
import { Section } from '../../controls/Section';
import { act } from '../../shell/view';
import { ParamsForm } from '../terrain/ParamsForm';
import './solids.css';

const { shape, operation, cutsTerrain, color } = solid.fields.properties;

export const SolidOptions = Type.Object({
  shape,
  operation: {
    ...operation,
    description: 'What is pushed into a solid subtracts, whatever is chosen here.',
  },
  cutsTerrain,
  color,
  step: Type.Number({
    description:
      'Of footprints, heights and faces. While snapping is on, its grid is used instead.',
    exclusiveMinimum: 0,
    default: 0.25,
    unit: 'm',
    step: 0.05,
  }),
  wall: Type.Number({
    description: 'How thick Hollow leaves the walls, the floor and the ceiling.',
    exclusiveMinimum: 0,
    default: 0.25,
    unit: 'm',
    step: 0.05,
  }),
});
export type SolidOptions = Static<typeof SolidOptions>;

/** SVG paths, 24 units square. */
const PICTURES: Readonly<Record<SolidShape, string>> = {
  box: 'M3 8h13v13H3zM3 8l5-5h13v13l-5 5M16 8l5-5',
  ramp: 'M2 21h15V9zM17 21l5-5V4l-5 5M2 21l5-5L22 4',
  stairs: 'M3 21v-6h6V9h6V3h6v18z',
  cylinder: 'M4 6a8 3 0 0 0 16 0a8 3 0 0 0-16 0v12a8 3 0 0 0 16 0V6',
  prism: 'M3 6l12-3l6 4l-10 3zv11l8 4l10-3V7M11 10v11',
};

export function OptionsPanel({
  options,
  canHollow,
}: {
  options: Signal<SolidOptions>;
  canHollow: boolean;
}): VNode {
  const form = (...only: string[]): VNode => (
    <ParamsForm
      schema={SolidOptions}
      params={options.value}
      only={only}
      onChange={(next) => (options.value = next)}
    />
  );
  return (
    <div class="scroll">
      <Section title="Draw">
        <div class="solid-shapes" role="listbox" aria-label="Shapes">
          {SOLID_SHAPES.map((each) => (
            <div
              key={each}
              class="list-row"
              role="option"
              data-name={`shape.${each}`}
              aria-selected={each === options.value.shape}
              {...pressable(() => (options.value = { ...options.value, shape: each }))}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={PICTURES[each]} />
              </svg>
              <span class="grow">{titleOf(each)}</span>
            </div>
          ))}
        </div>
        {form('operation', 'cutsTerrain', 'color', 'step')}
        <p class="solid-note muted">
          Drag a footprint on any surface, pull it out, and click. Push it into a wall to cut a
          door.
        </p>
      </Section>
      <Section title="Room">
        {form('wall')}
        <div class="solid-note">
          <Button
            name="solid.hollow"
            tooltip="Turn the selected box, cylinder or prism into a room"
            disabled={!canHollow}
            onClick={() => act('solid.hollow')}
          >
            Hollow
          </Button>
        </div>
      </Section>
    </div>
  );
}
