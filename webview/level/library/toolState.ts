import { computed, signal, type Signal } from '@preact/signals';
import { InputError, memoized } from '../../../src/core/base';
import { placeablePrefabs, type Placeable } from '../../../src/core/edit/prefabs';
import { nameNow } from '../../../src/core/io/library';
import type { DefinitionRef } from '../../../src/core/model/catalog';
import { groupsByName, membersOf, withNewGroup, withWeight } from '../../../src/core/model/level';
import { Planting } from '../../../src/core/model/scatter';
import type { Mix } from '../../../src/core/scene/doodads';
import { diffDocs, own, withDefaults } from '../../../src/core/records';
import type { Brush } from '../../../src/core/edit/brushes';
import { log } from '../../shell/log';
import { catalog, remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { openFilter } from '../terrain/openFilter';

export const PLACE_MODE = 'tool.place';
export const DOODADS_MODE = 'tool.doodads';

/** Keeps a tool's choice on an asset that is renamed, and drops one that is gone. */
function following<Ref extends Placeable, T extends null | undefined>(
  choice: Signal<Ref | T>,
  nothing: T,
): Signal<Ref | T> {
  // A rename arrives in steps: the folder goes, comes back elsewhere, and then its paths are mended.
  // So a choice that is gone is looked for in each catalog, until another is made.
  let known = catalog.peek();
  let lost: Ref | undefined;
  catalog.subscribe((now) => {
    const chosen = choice.peek() ?? lost;
    const name = chosen ? nameNow(chosen, known, now) : undefined;
    lost = chosen && name === undefined ? chosen : undefined;
    if (!lost) known = now;
    if (name !== choice.peek()?.name)
      choice.value = name === undefined ? nothing : { ...chosen!, name };
  });
  return choice;
}

/** What the Place tool places. */
export const armedOf = memoized((_: LevelEditor): Signal<Placeable | undefined> =>
  following(signal<Placeable | undefined>(undefined), undefined),
);

export function arm(editor: LevelEditor, { kind, name }: Placeable): void {
  if (kind === 'prefab' && !placeablePrefabs(catalog.value, editor.prefab).includes(name))
    return log('warning', `"${name}" cannot be placed here: a prefab cannot hold itself.`);
  armedOf(editor).value = { kind, name };
  editor.mode.value = PLACE_MODE;
  editor.viewport.canvas.focus();
}

/** The state of the Doodads tool, which its panels share. */
export const paintingOf = memoized((editor: LevelEditor) => {
  const chosen = remembered('doodadGroup', '');
  /** While it is set, the brush paints this and not the group. */
  const single = following<DefinitionRef, null>(
    remembered<DefinitionRef | null>('paintedSingle', null),
    null,
  );
  const group = computed((): string | undefined =>
    editor.level.doodadGroups.has(chosen.value) ? chosen.value : groupsByName(editor.level)[0],
  );
  return {
    single,
    group,
    brush: remembered<Brush>('doodadBrush', { radius: 10, power: 0.6, hardness: 0.4 }),
    planting: remembered(
      'planting',
      withDefaults(Planting, { spacing: 2 } as Planting) as Planting,
    ),
    /** What a plain drag does. */
    stroke: signal<'paint' | 'members' | 'all'>('paint'),
    mix: computed((): Mix =>
      single.value
        ? { kind: single.value.kind, members: [{ name: single.value.name, weight: 1, share: 1 }] }
        : { kind: 'doodad', members: membersOf(editor.level.doodadGroups.get(group.value ?? '')) },
    ),
    chooseGroup(id: string): void {
      chosen.value = id;
      single.value = null;
    },
  };
});

/** The group that a fill or a new rule takes. */
export function chosenGroup(editor: LevelEditor): string {
  const { value } = paintingOf(editor).group;
  if (value === undefined) throw new InputError('Make a group with the Doodads tool first.');
  return value;
}

/** Opens the `scatter` filter with the tool's group and settings. */
export function fillOnce(editor: LevelEditor): void {
  const { value: planting } = paintingOf(editor).planting;
  const { yaw, minScale, maxScale, tilt } = planting;
  // Spelled out, so that an empty field also clears what the last fill had there.
  openFilter(editor, 'scatter', {
    ...planting,
    yaw,
    minScale,
    maxScale,
    tilt,
    group: chosenGroup(editor),
  });
}

export function paintWith(editor: LevelEditor, { kind, name }: DefinitionRef): void {
  paintingOf(editor).single.value = { kind, name };
  editor.mode.value = DOODADS_MODE;
}

export function addGroup(editor: LevelEditor): void {
  const { level, id } = withNewGroup(editor.level);
  if (editor.commit(diffDocs('Add a doodad group', editor.level, level)))
    paintingOf(editor).chooseGroup(id);
  editor.mode.value = DOODADS_MODE;
}

/** To the chosen group, which is made if the level has none. */
export function addMember(
  editor: LevelEditor,
  name: string,
  group = paintingOf(editor).group.value,
): void {
  const { level, id } =
    group === undefined ? withNewGroup(editor.level) : { level: editor.level, id: group };
  const weight = own(level.doodadGroups.get(id)!.members, name) ?? 1;
  editor.commit(
    diffDocs(`Add ${name} to a group`, editor.level, withWeight(level, id, name, weight)),
  );
  paintingOf(editor).chooseGroup(id);
}
