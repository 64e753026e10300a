import { computed, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { memoized } from '../../../src/core/base';
import {
  masksByName,
  roleOf,
  withoutLostMasks,
  withRole,
  type MaskRole,
} from '../../../src/core/edit/terrain';
import { Constraint, CONSTRAINT_RANGES, restrictionsIn } from '../../../src/core/model/terrain';
import { IconButton } from '../../controls/Button';
import { Dropdown } from '../../controls/Choices';
import { Field } from '../../controls/Form';
import { Section } from '../../controls/Section';
import { remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { ParamsForm } from './ParamsForm';

/** It keeps the roles of deleted masks, since undo may bring them back. */
const chosenConstraint = memoized((_: LevelEditor) => remembered<Constraint>('constraint', {}));

/** The one constraint that all of a view's brushes and filters obey. */
export const constraintOf = memoized((editor: LevelEditor): ReadonlySignal<Constraint> => {
  const [chosen, masks] = [chosenConstraint(editor), computed(() => editor.level.masks)];
  return computed(() => withoutLostMasks(masks.value, chosen.value));
});

const ROLES: readonly { value: MaskRole; label: string }[] = [
  { value: 'off', label: 'Off' },
  { value: 'protect', label: 'Protects' },
  { value: 'confine', label: 'Confines' },
];

interface MaskRolesProps<T> {
  readonly editor: LevelEditor;
  readonly constraint: T;
  /** What the constraint belongs to, unless it is the tools'. */
  readonly owner?: string;
  onChange(constraint: T): void;
}

/** A choice for each of the level's masks. */
export function MaskRoles<T extends Constraint>(props: MaskRolesProps<T>): VNode {
  const { editor, constraint, owner, onChange } = props;
  return (
    <>
      {masksByName(editor.level).map(({ id, name }) => (
        <Field key={id} label={name} tooltip="A mask can protect its area, or confine work to it.">
          <Dropdown
            label={`${owner ? `${owner} mask` : 'Mask'} ${name}`}
            value={roleOf(constraint, id)}
            options={ROLES}
            onEdit={(role) =>
              onChange({ ...constraint, ...withRole(constraint, id, role as MaskRole) })
            }
          />
        </Field>
      ))}
    </>
  );
}

/** A whole section, whose heading counts the restrictions so that none is forgotten. */
export function ConstraintForm({ editor }: { editor: LevelEditor }): VNode {
  const constraint = chosenConstraint(editor);
  const restrictions = restrictionsIn(constraintOf(editor).value);
  const title = <>Constraint{restrictions > 0 && <span class="badge">{restrictions}</span>}</>;
  const reset = (
    <IconButton
      icon="clear-all"
      name="constraint.reset"
      tooltip="Act everywhere again"
      disabled={restrictions === 0}
      onClick={() => (constraint.value = {})}
    />
  );
  return (
    <Section title={title} tools={reset}>
      <MaskRoles
        editor={editor}
        constraint={constraint.value}
        onChange={(next) => (constraint.value = next)}
      />
      <ParamsForm
        schema={Constraint}
        only={[...CONSTRAINT_RANGES, 'water']}
        params={constraint.value}
        onChange={(next) => (constraint.value = next)}
      />
    </Section>
  );
}
