import type { VNode } from 'preact';
import { titleOf } from '../../src/core/base';
import { Checkbox } from './Choices';
import type { WidgetProps } from './Form';
import { shared } from './values';

/** A box for each flag. Ticking one leaves each thing's other flags alone. */
export function FlagsField({ label, schema, values, onEdit }: WidgetProps): VNode {
  const flags: string[] = schema.items.enum ?? [];
  const has = (list: unknown, flag: string): boolean => ((list ?? []) as string[]).includes(flag);
  const set = (flag: string, isSet: boolean): void =>
    onEdit((old) => flags.filter((each) => (each === flag ? isSet : has(old, each))), 'commit');
  return (
    <span class="flags-field" role="group" aria-label={label}>
      {flags.map((flag) => (
        <Checkbox
          key={flag}
          label={`${label} ${titleOf(flag)}`}
          value={shared(values.map((list) => has(list, flag)))}
          onEdit={(isSet) => set(flag, isSet)}
        >
          {titleOf(flag)}
        </Checkbox>
      ))}
    </span>
  );
}
