import { effect } from '@preact/signals';
import { AxesHelper } from 'three';
import {
  findFiles,
  IDENTITY,
  InputError,
  readText,
  roundVec3,
  type Vec3,
} from '../../../src/core/base';
import { InstanceSite, movePivot, type LevelFile } from '../../../src/core/edit/prefabs';
import { prefabNameOf } from '../../../src/core/io/project';
import { usablePrefab } from '../../../src/core/model/catalog';
import { diffDocs } from '../../../src/core/records';
import { projectFiles } from '../../shell/host';
import { catalog } from '../../shell/view';
import { log } from '../../shell/log';
import { awaitClick, hitsUnder } from '../editing/pickThing';
import { snapPoint } from '../editing/snapPoint';
import { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import { commitAcross, readLevelFile } from './prefabFiles';

const AXES_LENGTH = 1.5;

/** The files that a change of a prefab can reach. This view's own is as it has it. */
async function filesWithInstances(editor: LevelEditor, name: string): Promise<LevelFile[]> {
  const files = [
    { file: editor.file, level: editor.store.file.doc.value, prefab: editor.prefab } as LevelFile,
  ];
  for (const file of await findFiles(projectFiles, '', '.level.json')) {
    if (file === editor.file) continue;
    const isNeeded =
      prefabNameOf(catalog.value.config, file) === name ||
      (await readText(projectFiles, file)).includes('"prefab"');
    if (isNeeded) files.push(await readLevelFile(file));
  }
  return files;
}

async function movePivotTo(editor: LevelEditor, name: string, pivot: Vec3): Promise<void> {
  const files = await filesWithInstances(editor, name);
  const before = new Map(files.map(({ file, level }) => [file, level]));
  const moved = movePivot(catalog.value, files, name, pivot).map((each) => ({
    ...each,
    before: before.get(each.file)!,
  }));
  const own = moved.find(({ file }) => file === editor.file)!;
  const others = moved.filter(
    (each) => each !== own && diffDocs('', each.before, each.level).edits.length > 0,
  );
  const committed = commitAcross(
    editor,
    diffDocs(`Move the pivot of ${name}`, own.before, own.level),
    others,
  );
  if (committed && others.length > 0)
    log(
      'success',
      `Nothing has shifted. Save ${others.map(({ file }) => file).join(', ')} along with this file.`,
    );
}

/** Waits for a click on a surface or the ground. Ctrl reverses snapping. */
function pickPoint(editor: LevelEditor, purpose: string): Promise<Vec3 | undefined> {
  const pointAt = (pointer: Pointer): Vec3 | undefined => {
    const point = hitsUnder(editor, pointer)[0]?.point ?? pointer.ground;
    return point && snapPoint(editor, point, pointer.ctrl);
  };
  return awaitClick(editor, purpose, (finish) => ({
    press(pointer) {
      const point = pointAt(pointer);
      if (point) finish(point);
    },
  }));
}

/** Moves the pivot of an instance's prefab or, without one, of the prefab that this level is. */
export async function askForPivot(
  editor: LevelEditor,
  instance: string | undefined,
): Promise<void> {
  const name = instance === undefined ? editor.prefab : editor.level.entities.get(instance)?.prefab;
  if (name === undefined) throw new InputError('Select a prefab instance first, or open a prefab.');
  if (!usablePrefab(catalog.value.prefabs, name))
    throw new InputError(`The prefab "${name}" is missing or broken.`);
  const point = await pickPoint(editor, `the new pivot of ${name}`);
  if (!point) return;
  const site =
    instance === undefined
      ? editor.store.site.value
      : new InstanceSite(editor.store.scene.value, instance);
  await movePivotTo(editor, name, site?.pointInPrefab(point) ?? roundVec3(point));
}

/** Marks the pivot while the level is a prefab. */
export function showPivot(editor: LevelEditor): void {
  const axes = new AxesHelper(AXES_LENGTH);
  Object.assign(axes.material, { depthTest: false, transparent: true });
  editor.viewport.helpers.add(axes);
  effect(() => {
    const { position, quaternion } = editor.store.site.value?.world ?? IDENTITY;
    axes.visible = editor.prefab !== undefined;
    axes.position.set(...position);
    axes.quaternion.set(...quaternion);
  });
}
