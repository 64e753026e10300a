import { Vector3 } from 'three';
import type { MapPoint } from '../../../src/core/base';
import { flattenUnder } from '../../../src/core/edit/selection';
import { describeThings, familyOf, type Thing } from '../../../src/core/edit/things';
import { gridOf } from '../../../src/core/model/heightfield';
import { actionItem } from '../../shell/ActionButton';
import { log } from '../../shell/log';
import { onSelection } from '../editing/commands';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { constraintOf } from './constraint';

/** The corners of the boxes around some things and their children, on the map. */
const footprintOf = ({ scene, level }: LevelEditor, things: readonly Thing[]): MapPoint[] =>
  [...familyOf(level, things)].flatMap((thing) => {
    const { box, matrix } = scene.outlineOf(level, thing);
    return [0, 1, 2, 3, 4, 5, 6, 7].map((bits): MapPoint => {
      const corner = [0, 1, 2].map((axis) =>
        ((bits >> axis) & 1 ? box.max : box.min).getComponent(axis),
      );
      const { x, z } = new Vector3(...corner).applyMatrix4(matrix);
      return [x, z];
    });
  });

export const flattenUnderSelection: Feature = (editor) => ({
  actions: {
    flattenUnder: onSelection(editor, (things) => {
      if (!gridOf(editor.level)) return log('warning', 'This level has no terrain to flatten.');
      editor.edit(`Flatten under ${describeThings(editor.level, things)}`, (level) =>
        flattenUnder(level, things, footprintOf(editor, things), constraintOf(editor).value),
      );
    }),
  },
  menu: () =>
    editor.selection.value.length > 0 && gridOf(editor.level) ? [actionItem('flattenUnder')] : [],
});
