import { effect, signal } from '@preact/signals';
import { clamp } from '../../../src/core/math/scalar';
import type { Vec3 } from '../../../src/core/math/transform';
import { withDefaults } from '../../../src/core/records/schema';
import { gridOf } from '../../../src/core/terrain/grid';
import { Brush, raise } from '../../../src/core/tools/raise';
import { Form, updated } from '../../controls/Form';
import { Empty, Section } from '../../controls/Section';
import { remembered } from '../../shell/view';
import type { Feature } from '../feature';
import { onGround } from '../pointer';

export const terrain: Feature = (editor) => {
  const brush = remembered('brush', withDefaults(Brush, {} as Brush));
  const cursor = signal<Vec3 | undefined>(undefined);
  effect(() =>
    editor.scene.terrain.showBrush(
      cursor.value && { ...brush.value, x: cursor.value[0], z: cursor.value[2] },
    ),
  );
  const resize = (factor: number) => () => {
    const { minimum, maximum } = Brush.properties.radius;
    brush.value = {
      ...brush.value,
      radius: clamp(Math.round(brush.value.radius * factor * 10) / 10, minimum!, maximum!),
    };
  };
  return {
    actions: { 'brush.smaller': resize(0.8), 'brush.larger': resize(1.25) },
    modes: [
      {
        action: 'tool.terrain',
        hints: () => [
          ['Drag', 'raise'],
          ['Ctrl+Drag', 'lower'],
          ['[ ]', 'resize'],
        ],
        hover: (pointer) => (cursor.value = pointer?.ground),
        press: (pointer) =>
          gridOf(editor.level) &&
          onGround(pointer, (start) => raise.begin(editor.toolContext(), brush.value, start)),
        Options: () =>
          gridOf(editor.level) ? (
            <Section title="Brush">
              <Form
                schema={Brush}
                values={[brush.value]}
                onEdit={(key, update) => (brush.value = updated(brush.value, key, update))}
              />
            </Section>
          ) : (
            <Empty>This level has no terrain.</Empty>
          ),
      },
    ],
  };
};
