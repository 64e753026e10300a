import { inGroup, type Action } from './action';

export const prefabActions: readonly Action[] = inGroup('Prefabs', [
  { id: 'prefab.make', title: 'Make Prefab…', icon: 'symbol-structure' },
  { id: 'prefab.editInPlace', title: 'Edit Prefab in Place', icon: 'edit' },
  { id: 'prefab.leave', title: 'Back from Prefab to Level', icon: 'arrow-left' },
  { id: 'prefab.open', title: 'Open Prefab Alone', icon: 'go-to-file' },
  { id: 'prefab.unpack', title: 'Unpack Prefab Instance', icon: 'ungroup-by-ref-type' },
  { id: 'prefab.movePivot', title: 'Move Prefab Pivot…', icon: 'target' },
  { id: 'prefab.applyAll', title: 'Apply Overrides to Prefab', icon: 'arrow-up' },
  { id: 'prefab.revertAll', title: 'Revert Overrides', icon: 'discard' },
]);
