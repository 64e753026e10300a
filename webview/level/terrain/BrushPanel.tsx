import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { withDefaults } from '../../../src/core/records';
import { addTerrain, NewTerrain } from '../../../src/core/edit/terrain';
import { Brush, terrainBrushes } from '../../../src/core/edit/brushes';
import { gridOf } from '../../../src/core/model/heightfield';
import { Button } from '../../controls/Button';
import { Checkbox } from '../../controls/Choices';
import { Field } from '../../controls/Form';
import { Empty, Section } from '../../controls/Section';
import { act } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { brushStateOf, type BrushState } from './brushState';
import { ConstraintForm } from './constraint';
import { PaintableList } from './PaintableList';
import { ParamsForm } from './ParamsForm';

export function AddTerrain({ editor }: { editor: LevelEditor }): VNode {
  const size = useSignal(withDefaults(NewTerrain, {} as NewTerrain));
  const { width, depth, spacing } = size.value;
  const metres = (samples: number): string => ((samples - 1) * spacing).toLocaleString('en-US');
  return (
    <>
      <Empty>This level has no terrain. Add one to sculpt and paint.</Empty>
      <div class="section-body">
        <ParamsForm
          schema={NewTerrain}
          params={size.value}
          onChange={(next) => (size.value = next)}
        />
        <Button
          primary
          name="terrain.add"
          tooltip="Lay a level terrain around the origin"
          onClick={() => editor.edit('Add terrain', (level) => addTerrain(level, size.value))}
        >
          Add {metres(width)} × {metres(depth)} m
        </Button>
      </div>
    </>
  );
}

function BrushButtons({ state }: { state: BrushState }): VNode {
  return (
    <div class="button-grid padded">
      {terrainBrushes.map(({ id, title, icon, description }) => (
        <button
          key={id}
          class="picture-button"
          title={description}
          data-name={`brush.${id}`}
          aria-pressed={id === state.kind.value.id}
          onClick={() => act(`brush.${id}`)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} />
          </svg>
          {title}
        </button>
      ))}
    </div>
  );
}

export function BrushPanel({ editor }: { editor: LevelEditor }): VNode {
  if (!gridOf(editor.level)) return <AddTerrain editor={editor} />;
  const state = brushStateOf(editor);
  const { id, title, motion, paints, params } = state.kind.value;
  return (
    <>
      <BrushButtons state={state} />
      <Section title={title}>
        {motion !== 'area' && (
          <ParamsForm
            schema={Brush}
            params={state.brush.value}
            onChange={(next) => (state.brush.value = next)}
          />
        )}
        <ParamsForm
          key={id}
          schema={params}
          params={state.params}
          onChange={(next) => (state.params = next)}
        />
        {motion === 'trail' && (
          <Field label="Airbrush" tooltip="Keeps acting while the pointer rests.">
            <Checkbox
              label="Airbrush"
              value={state.airbrush.value}
              onEdit={(on) => (state.airbrush.value = on)}
            />
          </Field>
        )}
      </Section>
      {paints && <PaintableList key={paints} editor={editor} table={paints} />}
      <ConstraintForm editor={editor} />
    </>
  );
}
