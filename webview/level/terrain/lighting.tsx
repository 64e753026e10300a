import { Type, type TObject } from '@sinclair/typebox';
import type { VNode } from 'preact';
import {
  Environment,
  environmentOf,
  lightingPresets,
  withRootRecord,
  type Level,
  type LightingPreset,
} from '../../../src/core/model/level';
import { withDefaults } from '../../../src/core/records';
import { titleOf } from '../../../src/core/base';
import { Form, updated } from '../../controls/Form';
import { Section } from '../../controls/Section';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { OverlayForm } from './overlays';

const TITLE = 'Lighting';

/** The fields that start with a word, titled without it. */
function fieldsOf(prefix: string): TObject {
  const fields = Object.entries(Environment.properties)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, field]) => [key, { ...field, title: titleOf(key.slice(prefix.length)) }]);
  return Type.Object(Object.fromEntries(fields));
}

const GROUPS = Object.entries({
  front: 'Front light',
  back: 'Back light',
  ambient: 'Ambient light',
  fog: 'Fog',
  sky: 'Sky',
  wind: 'Wind',
}).map(([prefix, title]) => ({ prefix, title, schema: fieldsOf(prefix) }));

function PresetTile({ editor, preset }: { editor: LevelEditor; preset: LightingPreset }): VNode {
  const look = withDefaults(Environment, preset.environment);
  const current = environmentOf(editor.level);
  const apply = (level: Level): Level =>
    withRootRecord(level, 'environment', { ...environmentOf(level), ...look });
  return (
    <button
      class="picture-button"
      title={`Replace all the lighting with ${preset.title}`}
      data-name={`lighting.${preset.title}`}
      aria-pressed={Object.entries(look).every(
        ([key, value]) => current[key as 'skyTop'] === value,
      )}
      onClick={() => editor.edit(`${preset.title} lighting`, apply)}
    >
      <span
        class="sky"
        style={{ background: `linear-gradient(${look.skyTop}, ${look.skyHorizon})` }}
      />
      {preset.title}
    </button>
  );
}

function LightingPanel({ editor }: { editor: LevelEditor }): VNode {
  const environment = (editor.store.shown.value.root.get('environment') ?? {}) as Environment;
  return (
    <>
      <div class="button-grid presets padded">
        {lightingPresets.map((preset) => (
          <PresetTile key={preset.title} editor={editor} preset={preset} />
        ))}
      </div>
      {GROUPS.map(({ prefix, title, schema }) => (
        <div key={prefix} role="group" aria-label={title}>
          <Section title={title}>
            <Form
              schema={schema}
              values={[environment]}
              onEdit={(key, update, phase) =>
                editor.edit(
                  `Change ${titleOf(key).toLowerCase()}`,
                  (level) =>
                    withRootRecord(
                      level,
                      'environment',
                      updated(environmentOf(level), key, update),
                    ),
                  phase,
                )
              }
            />
          </Section>
        </div>
      ))}
      <OverlayForm editor={editor} />
    </>
  );
}

export const lighting: Feature = (editor) => ({
  panels: [{ title: TITLE, View: () => <LightingPanel editor={editor} /> }],
  actions: { showLighting: () => editor.showPanel(TITLE) },
});
