import { Vector3 } from 'three';
import { transformPoint } from '../../../src/core/base';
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
  state.views.set(entityThings, {
    Inspector: EntityInspector,
    isHidden: (id) => state.isHidden.value(id),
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
