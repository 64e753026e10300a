import type { TObject } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { withoutDefaults } from '../../../src/core/records';
import type { Phase } from '../../controls/editable';
import { Form, updated } from '../../controls/Form';
import { clearButton } from './ParamsForm';

export interface RuleFieldsProps<Rule> {
  readonly schema: TObject;
  /** With any draft. */
  readonly rule: Rule;
  readonly only: readonly string[];
  /** `change` is given the rule as the level has it without the draft. */
  onEdit(change: (rule: Rule) => Rule, phase: Phase): void;
}

/** Some fields of a scatter rule or a layer's rule. A drag of a number previews it in the scene. */
export function RuleFields<Rule extends object>(props: RuleFieldsProps<Rule>): VNode {
  const { schema, rule, only, onEdit } = props;
  const set = (key: string, update: (old: unknown) => unknown, phase: Phase): void =>
    onEdit((old) => withoutDefaults(schema, updated(old, key, update)), phase);
  return (
    <Form
      schema={schema}
      values={[rule]}
      only={only}
      extra={(key) => clearButton(schema, rule, key, () => set(key, () => undefined, 'commit'))}
      onEdit={set}
    />
  );
}
