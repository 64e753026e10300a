import { InputError, isIdPath } from '../../../src/core/base';
import { instanceAt } from '../../../src/core/edit/prefabs';
import { instancesOfThing } from '../../../src/core/edit/selection';
import { entityIds } from '../../../src/core/edit/things';
import { actionItem } from '../../shell/ActionButton';
import { stateOf } from '../editing/state';
import { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { openPrefab } from '../library/assetCommands';
import { PrefabSection } from './PrefabSection';
import { editInPlace, inPlace } from './inPlace';
import { makePrefabOf, unpack } from './making';
import { applyToPrefab, deviationsAt, revert, type Deviation } from './overrideEdits';
import { askForPivot, showPivot } from './pivot';
import './prefabs.css';

/** The commands on prefabs and their instances. */
const prefabs: Feature = (editor) => {
  const selected = (): string[] => entityIds(editor.selection.value);
  const storedInstances = (): string[] =>
    entityIds(stateOf(editor).editable).filter(
      (id) => !isIdPath(id) && editor.level.entities.get(id)!.prefab !== undefined,
    );
  const instance = (): string | undefined => instanceAt(editor.level, selected().at(-1) ?? '');
  const onInstance = (run: (id: string) => unknown) => (): unknown => {
    const id = instance();
    if (id === undefined) throw new InputError('Select a prefab instance first.');
    return run(id);
  };
  const deviations = (): Deviation[] =>
    instance() ? deviationsAt(editor.level, selected().at(-1)!) : [];
  const onDeviations =
    (run: (editor: LevelEditor, deviations: readonly Deviation[]) => unknown) =>
    (chosen?: readonly Deviation[]): unknown => {
      const given = chosen ?? deviations();
      if (given.length === 0) throw new InputError('The selection has no overrides.');
      return run(editor, given);
    };
  showPivot(editor);
  stateOf(editor).entitySections.push(PrefabSection);

  return {
    actions: {
      'prefab.make': () => makePrefabOf(editor, stateOf(editor).editable),
      'prefab.editInPlace': onInstance((id) => editInPlace(editor, id)),
      'prefab.open': onInstance((id) => openPrefab(editor.level.entities.get(id)!.prefab!)),
      'prefab.unpack': () => unpack(editor, storedInstances()),
      'prefab.movePivot': () => askForPivot(editor, instance()),
      'prefab.applyAll': onDeviations(applyToPrefab),
      'prefab.revertAll': onDeviations(revert),
    },
    menu() {
      const { editable } = stateOf(editor);
      const isVariant = editable.length === 1 && storedInstances().length === 1;
      const canMake =
        editable.length > 0 && editable.every((thing) => instancesOfThing(thing).length === 0);
      const make = canMake
        ? [actionItem('prefab.make', isVariant ? { label: 'Make Variant…' } : {})]
        : [];
      const pivot = actionItem('prefab.movePivot', { label: 'Move Pivot…' });
      if (instance() === undefined)
        return [...make, ...(editor.prefab === undefined ? [] : [pivot])];
      const disabled = deviations().length === 0;
      const items = [
        [actionItem('prefab.open', { label: 'Open Alone' }), pivot, ...make],
        [actionItem('prefab.applyAll', { disabled }), actionItem('prefab.revertAll', { disabled })],
        [
          actionItem('prefab.unpack', {
            label: 'Unpack',
            disabled: storedInstances().length === 0,
          }),
        ],
      ];
      return [
        actionItem('prefab.editInPlace', { label: 'Edit in Place' }),
        { label: 'Prefab', icon: 'symbol-structure', items },
      ];
    },
  };
};

export const prefabFeatures: readonly Feature[] = [prefabs, inPlace];
