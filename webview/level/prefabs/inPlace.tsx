import type { Feature } from '../feature';
import type { Pose } from '../../scene/cameraRig';
import { computed, effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { baseName, decodeText } from '../../../src/core/base';
import { InstanceSite } from '../../../src/core/edit/prefabs';
import { instancesAround } from '../../../src/core/edit/things';
import { levelFormat, nameOf, type Level } from '../../../src/core/model/level';
import { applyChange, decodeChange, RecordText, type Json } from '../../../src/core/records';
import { ActionButton } from '../../shell/ActionButton';
import { host } from '../../shell/host';
import { catalog } from '../../shell/view';
import { frame } from '../camera';
import { Icon, IconButton, Link } from '../../controls/Button';
import { resolveScene, type Scene } from '../../../src/core/scene/level';
import { LevelEditor } from '../editor';
import { openPrefab } from '../library/assetCommands';
import { Backdrop } from './backdrop';

/** The level in which this prefab is edited. */
interface Host {
  readonly file: string;
  readonly level: Level;
  readonly path: string;
}

const cameraOf = ({ viewport }: LevelEditor): Json => viewport.rig.pose as unknown as Json;

/** Opens the prefab of one of this level's instances where that stands. */
export function editInPlace(editor: LevelEditor, id: string): Promise<void> {
  const site = editor.store.site.value;
  const path = site ? `${site.path}/${id}` : id;
  return host.call('editInPlace', editor.level.entities.get(id)!.prefab!, path, cameraOf(editor));
}

export const leavePrefab = (editor: LevelEditor, action?: 'play'): void =>
  host.tell('leavePrefab', cameraOf(editor), action);

/** Editing a prefab where one of its instances stands, with the rest of that level dimmed. */
export const inPlace: Feature = (editor) => {
  const { store, viewport } = editor;
  const around = signal<Host | undefined>(undefined);
  let last: Scene | undefined;
  const hostScene = computed(
    () => (last = around.value && resolveScene(around.value.level, catalog.value, last)),
  );
  const setCamera = (pose: Json): void =>
    viewport.rig.set({ orthographic: false, ...(pose as unknown as Pose) });

  host.handle({
    surroundingsSet(surroundings) {
      if (!surroundings) return void (around.value = undefined);
      const { file, path, text, camera } = surroundings;
      last = undefined;
      around.value = { file, path, level: new RecordText(levelFormat, decodeText(text)).doc };
      setCamera(camera);
      viewport.canvas.focus();
    },
    surroundingsChanged(change) {
      const current = around.value;
      if (current)
        around.value = {
          ...current,
          level: applyChange(current.level, decodeChange(levelFormat, change)),
        };
    },
    cameraReturned: setCamera,
  });

  // The instance may be deleted or replaced meanwhile, and then the prefab stands alone again.
  effect(() => {
    const [scene, path] = [hostScene.value, around.value?.path ?? ''];
    const stands =
      scene &&
      editor.prefab !== undefined &&
      scene.level.entities.get(path)?.prefab === editor.prefab;
    store.site.value = stands ? new InstanceSite(scene, path) : undefined;
  });
  const isInPlace = computed(() => store.site.value !== undefined);
  effect(() => {
    if (!isInPlace.value) return;
    const backdrop = new Backdrop(viewport, editor.scene);
    const surroundings = computed(
      () => store.site.value && resolveScene(store.site.value.surroundings, catalog.peek()),
    );
    const stop = effect(() => {
      void editor.scene.models.version.value;
      if (surroundings.value) backdrop.show(surroundings.value);
    });
    return () => {
      stop();
      backdrop.dispose();
      // Once the scene has followed.
      queueMicrotask(() => untracked(() => editor.takeover.value?.exclusive || frame(editor, [])));
    };
  });
  // The debugger plays this file by itself, so it is shown by itself.
  effect(() => void (editor.takeover.value?.exclusive && (around.value = undefined)));

  function Breadcrumb(): VNode | null {
    const site = store.site.value;
    if (!site) return null;
    const { level } = hostScene.value!;
    const enter = (path: string): void =>
      host.tell('editInPlace', level.entities.get(path)!.prefab!, path, cameraOf(editor));
    const crumbs = [
      {
        label: baseName(around.value!.file).replace(/\.level\.json$/i, ''),
        open: () => leavePrefab(editor),
      },
      ...instancesAround(site.path).map((path) => ({
        label: nameOf(level, path),
        open: () => enter(path),
      })),
    ];
    return (
      <nav class="breadcrumb" aria-label="Prefab breadcrumb">
        <ActionButton id="prefab.leave" />
        {crumbs.map(({ label, open }) => (
          <>
            <Link onClick={open}>{label}</Link>
            <Icon name="chevron-right" />
          </>
        ))}
        <Icon name="symbol-structure" />
        <strong aria-current="page">{editor.prefab}</strong>
        <span class="muted">at {nameOf(level, site.path)}</span>
        <IconButton
          icon="screen-full"
          name="showAlone"
          tooltip="Show the prefab alone"
          onClick={() => openPrefab(editor.prefab!)}
        />
      </nav>
    );
  }

  return { actions: { 'prefab.leave': () => leavePrefab(editor) }, Overlay: Breadcrumb };
};
