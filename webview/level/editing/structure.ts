import { addComponent, freeComponentId } from '../../../src/core/edit/fields';
import { addEntity, group, isGroup, reparent, ungroup } from '../../../src/core/edit/selection';
import { withTheirCutters } from '../../../src/core/edit/solids';
import { componentTypes } from '../../../src/core/model/catalog';
import { add, newId, titleOf } from '../../../src/core/base';
import type { Level } from '../../../src/core/model/level';
import type { Entity } from '../../../src/core/model/components';
import { describeThings, entityIds, entityThing } from '../../../src/core/edit/things';
import { diffDocs } from '../../../src/core/records';
import type { MenuItem } from '../../controls/Menu';
import { actionItem } from '../../shell/ActionButton';
import { log } from '../../shell/log';
import { act, catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { commitInsertion, dropPoint, onSelection } from './commands';
import { snapPoint } from './snapPoint';
import { stateOf } from './state';

/** A row for each type of component: the built-in ones, then the team's own. */
export const componentItems = (choose: (type: string) => unknown): MenuItem[] =>
  [...componentTypes(catalog.value.config).values()].map(({ type, icon, color, description }) => ({
    label: titleOf(type),
    icon,
    color,
    tooltip: description,
    run: () => choose(type),
  }));

export const newEntityItems = (): MenuItem[][] => [
  [actionItem('addEntity', { label: 'Empty Entity', icon: 'circle-large-outline' })],
  componentItems((type) => act('addEntity', type)),
];

/** Gives entities another parent, or none, as one undo step. */
export function setParent(
  editor: LevelEditor,
  ids: readonly string[],
  parent: string | undefined,
): void {
  const what = describeThings(editor.level, ids.map(entityThing));
  const label =
    parent === undefined
      ? `Detach ${what}`
      : `Put ${what} under ${describeThings(editor.level, [entityThing(parent)])}`;
  editor.edit(label, (level) => reparent(level, ids, parent));
}

/** How high above the ground a new entity starts, where that is not 0. */
const START_HEIGHTS = new Map([
  ['light', 2.5],
  ['camera', 2.5],
  ['trigger', 0.5],
  ['collider', 0.5],
]);

/** Adding entities, and grouping them. */
export const structure: Feature = (editor) => {
  const onEntities = (run: (ids: string[], level: Level, what: string) => void): (() => unknown) =>
    onSelection(editor, (things) => {
      const ids = entityIds(things);
      if (ids.length > 0)
        run(ids, editor.level, describeThings(editor.level, ids.map(entityThing)));
      else log('warning', 'Only entities have parents and children.');
    });

  function addOfType(type: unknown): void {
    const id = newId();
    let entity: Entity = { name: 'Entity', anchor: 'ground' };
    let position = snapPoint(editor, dropPoint(editor));
    if (typeof type === 'string') {
      const componentId = freeComponentId(catalog.value, [], type);
      entity = addComponent({ ...entity, name: titleOf(type) }, componentId, type);
      position = add(position, [0, START_HEIGHTS.get(type) ?? 0, 0]);
    }
    const level = addEntity(editor.level, entity, position, id);
    commitInsertion(editor, 'Add', { level, things: [entityThing(id)] });
  }

  return {
    actions: {
      addEntity: addOfType,
      group: onEntities((ids, level, what) => {
        const id = newId();
        const { ids: members, warning } = withTheirCutters(editor.resolved.value, ids);
        editor.commit(diffDocs(`Group ${what}`, level, group(level, members, id)), [
          entityThing(id),
        ]);
        if (warning) log('warning', warning);
      }),
      ungroup: onEntities((ids, level, what) => {
        const { level: after, freed } = ungroup(level, ids, catalog.value);
        if (freed.length > 0)
          editor.commit(diffDocs(`Ungroup ${what}`, level, after), freed.map(entityThing));
        else log('warning', 'There is nothing to ungroup: the selection has no children.');
      }),
      unparent: onEntities((ids) => setParent(editor, ids, undefined)),
    },
    menu() {
      const { level } = editor;
      const ids = entityIds(stateOf(editor).editable);
      const offered = {
        rename: ids.length === 1,
        group: ids.length > 0,
        ungroup: ids.some((id) => isGroup(level, id)),
        unparent: ids.some((id) => level.entities.get(id)!.parent !== undefined),
      };
      return [
        { label: 'Add Entity', icon: 'add', items: newEntityItems() },
        ...Object.entries(offered).flatMap(([id, applies]) => (applies ? actionItem(id) : [])),
      ];
    },
  };
};
