import type { ComponentType, VNode } from 'preact';
import { IconButton } from './Button';
import type { WidgetProps } from './Form';

/** A row for each item, with the control that `Item` draws. Of several lists it shows the first. */
export function ListField({
  label,
  schema,
  values,
  owners,
  onEdit,
  Item,
}: WidgetProps & { Item: ComponentType<WidgetProps> }): VNode {
  const items = (values[0] ?? []) as unknown[];
  const blank = schema.items.default ?? '';
  return (
    <div class="form stretch">
      {items.map((item, index) => (
        <div key={index} class="row">
          <Item
            label={`${label} ${index}`}
            schema={schema.items}
            owners={owners}
            values={[item]}
            onEdit={(update, phase) =>
              onEdit(() => items.with(index, update(item) ?? blank), phase)
            }
          />
          <IconButton
            icon="close"
            tooltip="Remove this item"
            onClick={() => onEdit(() => items.toSpliced(index, 1), 'commit')}
          />
        </div>
      ))}
      <div class="row">
        <IconButton
          icon="add"
          name={`add-${label}`}
          tooltip="Add an item"
          onClick={() => onEdit(() => [...items, blank], 'commit')}
        />
      </div>
    </div>
  );
}
