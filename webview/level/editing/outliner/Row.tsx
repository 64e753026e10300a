import type { VNode } from 'preact';
import { isIdPath } from '../../../../src/core/base';
import { overridesAt } from '../../../../src/core/edit/prefabs';
import { componentTypes, resolveComponents } from '../../../../src/core/model/catalog';
import type { OutlineRow } from '../../../../src/core/scene/entities';
import { withEntities } from '../../../../src/core/model/level';
import type { Entity } from '../../../../src/core/model/components';
import { entityThing } from '../../../../src/core/edit/things';
import { Icon } from '../../../controls/Button';
import { RowSwitch } from '../../../controls/RowSwitch';
import { TextField } from '../../../controls/TextField';
import { actionTooltip } from '../../../shell/ActionButton';
import { catalog } from '../../../shell/view';
import { frame } from '../../camera';
import type { LevelEditor } from '../../editor';
import { stateOf } from '../state';
import { toggleMark } from './marks';
import type { OutlineModel } from './outlineModel';

const [INDENT, DEEPEST] = [12, 10];

const COMMON_TYPES = ['mesh', 'collider', 'rigidBody', 'health'];

/** That of its first component that tells it from the rest. */
function iconOf(entity: Entity, hasChildren: boolean): { name: string; color?: string } {
  if (entity.prefab !== undefined) return { name: 'symbol-structure' };
  const types = Object.values(resolveComponents(catalog.value, entity)).map(
    ({ type }) => type ?? '',
  );
  const telling = types.find((type) => !COMMON_TYPES.includes(type));
  const known = componentTypes(catalog.value.config).get(telling ?? '');
  if (known) return { name: known.icon, color: known.color };
  if (entity.object || types.length > 0) return { name: 'package' };
  return { name: hasChildren ? 'folder' : 'circle-large-outline' };
}

interface RowProps {
  readonly editor: LevelEditor;
  readonly model: OutlineModel;
  readonly row: OutlineRow;
  /** Whether dragged rows would become its children. */
  readonly isTarget: boolean;
  onPress(event: PointerEvent): void;
}

export function Row({ editor, model, row, isTarget, onPress }: RowProps): VNode | null {
  const { id, name, depth, hasChildren, found } = row;
  const state = stateOf(editor);
  const entity = editor.level.entities.get(id);
  if (!entity) return null;
  const [isHidden, isLocked] = [state.isHidden.value(id), state.isLocked(entityThing(id))];
  const [hide, lock] = [isHidden ? 'Show' : 'Hide', isLocked ? 'Unlock' : 'Lock'];
  const isFolded = model.folded.value.has(id);
  const rename = (text: string): void =>
    editor.edit(`Rename ${name} to ${text.trim()}`, (level) =>
      withEntities(level, [[id, { ...level.entities.get(id), name: text.trim() }]]),
    );
  return (
    <div
      class={`list-row outline-row ${isHidden ? 'unseen' : ''} ${isTarget ? 'drop-target' : ''}`}
      role="treeitem"
      aria-label={name}
      aria-level={depth + 1}
      aria-selected={model.selected.value.has(id)}
      aria-expanded={hasChildren ? !isFolded : undefined}
      data-entity={id}
      style={{ paddingLeft: `${2 + Math.min(depth, DEEPEST) * INDENT}px` }}
      onPointerDown={onPress}
      onDblClick={({ target }) =>
        !(target as Element).closest('button, vscode-text-field') &&
        frame(editor, [entityThing(id)])
      }
    >
      {hasChildren ? (
        <RowSwitch
          on
          icon={isFolded ? 'chevron-right' : 'chevron-down'}
          label={isFolded ? 'Unfold' : 'Fold'}
          onClick={() => model.fold(id, !isFolded)}
        />
      ) : (
        <Icon name="blank" />
      )}
      <Icon {...iconOf(entity, hasChildren)} />
      {state.renaming.value === id ? (
        <TextField
          label="New name"
          value={name}
          autoFocus
          onCommit={rename}
          onLeave={() => (state.renaming.value = undefined)}
        />
      ) : (
        <span class={`grow ${entity.prefab !== undefined || isIdPath(id) ? 'of-prefab' : ''}`}>
          {name}
        </span>
      )}
      {found && (
        <span class="found" title={found.path.join('.')}>
          {editor.level.entities.get(String(found.value))?.name ?? String(found.value)}
        </span>
      )}
      {overridesAt(editor.level, id).length > 0 && (
        <span class="override-dot" title="It differs from its prefab" />
      )}
      <RowSwitch
        on={isLocked}
        icon={isLocked ? 'lock' : 'unlock'}
        label={lock}
        tooltip={actionTooltip('lock', lock)}
        onClick={() => toggleMark(editor, 'locked', [id])}
      />
      <RowSwitch
        on={isHidden}
        icon={isHidden ? 'eye-closed' : 'eye'}
        label={hide}
        tooltip={actionTooltip('hide', hide)}
        onClick={() => toggleMark(editor, 'hidden', [id])}
      />
    </div>
  );
}
