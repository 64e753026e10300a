import type { ComponentChildren, VNode } from 'preact';
import { titleOf } from '../../src/core/base';
import { VARIABLE_TYPES, type Variable, type VariableType } from '../../src/core/model/config';
import type { Path } from '../../src/core/records';
import { IconButton } from '../controls/Button';
import { Dropdown } from '../controls/Choices';
import { TextField } from '../controls/TextField';
import type { Declaring } from './VariableForm';

const TYPE_OPTIONS = VARIABLE_TYPES.map((value) => ({ value, label: titleOf(value) }));

interface VariableCardProps {
  readonly declaring: Declaring;
  readonly path: Path;
  readonly name: string;
  readonly variable: Variable;
  /** It starts with the cursor in its name. */
  readonly isNew: boolean;
  readonly isOpen: boolean;
  readonly canMove: readonly [up: boolean, down: boolean];
  readonly children: ComponentChildren;
  /** A new name is told too, before the rename ends. */
  onFold(name: string, isOpen: boolean): void;
  onRetype(type: VariableType): void;
  onRemove(): void;
}

/** A variable's name and type on one line, which unfolds to the rest. */
export function VariableCard(props: VariableCardProps): VNode {
  const { declaring, path, name, variable, isNew, canMove, children, onRetype, onRemove } = props;
  const { isOpen, onFold } = props;
  const rename = (fresh: string): void => {
    if (isOpen) onFold(fresh, true);
    declaring.rename(path, fresh);
  };
  const moveButton = (by: 1 | -1, way: string, canGo: boolean): VNode => (
    <IconButton
      icon={`arrow-${way}`}
      name={`${way}-${name}`}
      tooltip={`Move ${name} ${way}`}
      disabled={!canGo}
      onClick={() => declaring.move!(path, by)}
    />
  );
  return (
    <div class="variable-card" role="group" aria-label={name}>
      <div class="row wrap">
        <IconButton
          icon={isOpen ? 'chevron-down' : 'chevron-right'}
          name={`fold-${name}`}
          tooltip={isOpen ? 'Fold' : 'Unfold'}
          onClick={() => onFold(name, !isOpen)}
        />
        <TextField
          label={`Name of ${name}`}
          value={name}
          autoFocus={isNew}
          onCommit={(typed) => rename(typed.trim())}
        />
        <Dropdown
          label={`Type of ${name}`}
          value={variable.type}
          options={TYPE_OPTIONS}
          onEdit={(type) => (onFold(name, true), onRetype(type as VariableType))}
        />
        {declaring.move && [moveButton(-1, 'up', canMove[0]), moveButton(1, 'down', canMove[1])]}
        <IconButton
          icon="trash"
          name={`remove-${name}`}
          tooltip={`Remove ${name}. Levels keep the values that they have`}
          onClick={onRemove}
        />
      </div>
      {declaring.problemsAt?.(path)}
      {isOpen && <div class="form variable-body">{children}</div>}
    </div>
  );
}
