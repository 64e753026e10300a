import { Matrix4, Vector3 } from 'three';
import { matrixOf, transformPoint } from '../../../src/core/base';
import { entityThing, entityThings } from '../../../src/core/edit/things';
import type { Feature } from '../feature';
import { EntityInspector } from './inspector/EntityInspector';
import { referenceWidgets } from './inspector/references';
import { scriptWidgets } from './inspector/scripts';
import { stateOf } from './state';

/** Entities as selectable things, and the controls for references that any form can use. */
export const entities: Feature = (editor) => {
  const state = stateOf(editor);
  const { drawn } = editor.scene.entities;
  function isCutAway(id: string): boolean {
    const entity = editor.viewport.ceiling < Infinity && drawn.get(id);
    if (!entity) return false;
    const matrix = new Matrix4().fromArray(matrixOf(entity.world));
    return entity.appearance.box.clone().applyMatrix4(matrix).min.y > editor.viewport.ceiling;
  }
  state.views.set(entityThings, {
    Inspector: EntityInspector,
    isHidden: (id) => state.isHidden.value(id) || isCutAway(id),
    isSurface: (id) => !drawn.get(id)?.appearance.isMarker,
    drawn: (id) => drawn.get(id),
    // The middle of what is drawn counts too, since an origin may be far from it.
    find: (includes) =>
      [...drawn]
        .filter(([, { world, appearance }]) => {
          const middle = transformPoint(world, appearance.box.getCenter(new Vector3()).toArray());
          return includes(world.position) || includes(middle);
        })
        .map(([id]) => entityThing(id)),
  });
  return { widgets: { ...referenceWidgets(editor), ...scriptWidgets } };
};
