import { computed, effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { InputError, messageOf, readBytes, titleOf } from '../../../src/core/base';
import { Settings, settingsOf, withRootRecord, type Level } from '../../../src/core/model/level';
import { gridOf, xOf, zOf } from '../../../src/core/model/heightfield';
import { Form, updated, type Update } from '../../controls/Form';
import { Section } from '../../controls/Section';
import { BackgroundImage } from '../../scene/editing/backgroundImage';
import { projectFiles } from '../../shell/host';
import { log } from '../../shell/log';
import { changedFiles } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';

const TITLE = 'Level';
const GENERAL = ['name', 'author', 'description', 'duration', 'scripts'];
const AGENT = ['agentRadius', 'agentHeight', 'agentStep', 'agentSlope', 'bakeNavigation'];
const PLACEMENT = ['backgroundCentre', 'backgroundWidth', 'backgroundOpacity'];

async function readImage(path: string): Promise<ImageBitmap | undefined> {
  try {
    const blob = new Blob([(await readBytes(projectFiles, path)) as Uint8Array<ArrayBuffer>]);
    return await createImageBitmap(blob, { imageOrientation: 'flipY', premultiplyAlpha: 'none' });
  } catch (error) {
    const reason = error instanceof InputError ? error.reason : messageOf(error);
    log('warning', `${path}: The background image cannot be shown. ${reason}`);
    return undefined;
  }
}

function showBackground({ viewport, store }: LevelEditor): void {
  const image = new BackgroundImage();
  const path = computed((): string | undefined => settingsOf(store.shown.value).background);
  const rewrites = signal(0);
  const show = (): void => {
    image.show(store.shown.value);
    viewport.redraw();
  };
  viewport.scene.add(image.mesh);
  effect(show);
  changedFiles.subscribe((files) => {
    if (files.some((file) => file.toLowerCase() === path.value?.toLowerCase())) rewrites.value++;
  });
  effect(() => {
    let isCurrent = true;
    void rewrites.value;
    void Promise.resolve(path.value ? readImage(path.value) : undefined).then((bitmap) => {
      if (!isCurrent) return;
      image.setImage(bitmap);
      untracked(show);
    });
    return () => void (isCurrent = false);
  });
}

function withSetting(level: Level, key: string, update: Update): Level {
  const old = (level.root.get('settings') ?? {}) as Settings;
  const settings = updated(old, key, update);
  const grid = gridOf(level);
  // A first image on a terrain is most likely a map of all of it.
  if (!grid || old.background || !settings.background)
    return withRootRecord(level, 'settings', settings);
  return withRootRecord(level, 'settings', {
    backgroundCentre: [xOf(grid, (grid.width - 1) / 2), zOf(grid, (grid.depth - 1) / 2)],
    backgroundWidth: (grid.width - 1) * grid.spacing,
    ...settings,
  });
}

/** The level's own settings, and its background image. */
export const levelSettings: Feature = (editor) => {
  const stored = computed(
    () => editor.store.shown.value.root.get('settings') as Settings | undefined,
  );
  const hasTerrain = computed(() => gridOf(editor.store.shown.value) !== undefined);
  showBackground(editor);

  function View(): VNode {
    const form = (only: string[]): VNode => (
      <Form
        schema={Settings}
        only={only}
        values={[stored.value ?? {}]}
        onEdit={(key, update, phase) =>
          editor.edit(
            `Set the level's ${titleOf(key).toLowerCase()}`,
            (level) => withSetting(level, key, update),
            phase,
          )
        }
      />
    );
    return (
      <>
        <Section title="Settings">
          {form([...GENERAL, ...(hasTerrain.value ? [] : ['floor'])])}
        </Section>
        <Section title="Navigation">{form(AGENT)}</Section>
        <Section title="Background">
          {form(['background', ...(stored.value?.background ? PLACEMENT : [])])}
        </Section>
      </>
    );
  }

  return {
    panels: [{ title: TITLE, View }],
    actions: { levelSettings: () => editor.showPanel(TITLE) },
  };
};
