import type { TSchema } from '@sinclair/typebox';
import { createContext, type ComponentChildren, type ComponentType, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { lacksRequiredValue, writtenValue } from '../../src/core/model/config';
import { own, withValueAt } from '../../src/core/records';
import { titleOf } from '../../src/core/base';
import { Checkbox, ColorField, Dropdown } from './Choices';
import type { Phase } from './editable';
import { SoughtWords, useUnmatchedWords } from './FieldSearch';
import { FlagsField } from './FlagsField';
import { ListField } from './ListField';
import { NumberField, Slider } from './NumberField';
import { TextField } from './TextField';
import { shared, shownValue } from './values';

/** Gives one thing's new value from its old one, so that editing x leaves each thing's y alone. */
export type Update = (old: unknown) => unknown;

export interface WidgetProps {
  readonly label: string;
  readonly schema: TSchema;
  /** One for each thing being edited, with defaults filled in. */
  readonly values: readonly unknown[];
  /** The objects that hold those values. */
  readonly owners: readonly object[];
  onEdit(update: Update, phase: Phase): void;
}

/** Extra controls, by a schema's `widget`, or by `refersTo:KIND`; for a list, by `refersTo:KIND[]`. */
export type Widgets = Readonly<Record<string, ComponentType<WidgetProps>>>;
export const WidgetContext = createContext<Widgets>({});

export { shared };

function VectorWidget({ label, schema, values, onEdit }: WidgetProps): VNode {
  const axes =
    schema.widget === 'range' ? ['≥', '≤'] : schema.maxItems === 2 ? ['x', 'z'] : ['x', 'y', 'z'];
  const adjust = (index: number, change: (old: number) => number, phase: Phase): void =>
    onEdit((old) => {
      const vector = (old as number[] | undefined) ?? axes.map(() => 0);
      return vector.with(index, change(vector[index]));
    }, phase);
  return (
    <span class="vector-field">
      {axes.map((axis, index) => (
        <NumberField
          key={axis}
          label={`${label} ${axis}`}
          handle={axis}
          step={schema.step}
          value={shared(values.map((vector) => (vector as number[] | undefined)?.[index]))}
          onEdit={(value, phase) => adjust(index, () => value, phase)}
          onAdjust={(change, phase) => adjust(index, change, phase)}
        />
      ))}
    </span>
  );
}

/** Words between commas. Of several lists it shows what all have, and leaves each its others. */
function WordsWidget({ label, values, onEdit }: WidgetProps): VNode {
  const lists = values.map((list) => (list ?? []) as string[]);
  const common = (lists[0] ?? []).filter((word) => lists.every((list) => list.includes(word)));
  const commit = (typed: string): void => {
    const words = typed
      .split(',')
      .map((word) => word.trim())
      .filter(Boolean);
    const others = (old: unknown): string[] =>
      ((old ?? []) as string[]).filter((word) => !common.includes(word) && !words.includes(word));
    onEdit((old) => [...others(old), ...words], 'commit');
  };
  return (
    <TextField
      label={label}
      value={common.join(', ')}
      placeholder={lists.some((list) => list.length > 0) ? '—' : ''}
      onCommit={commit}
    />
  );
}

/** As in a component, a field that holds its default is not written. */
export function StructWidget({
  schema,
  values,
  onEdit,
}: Pick<WidgetProps, 'schema' | 'values' | 'onEdit'>): VNode {
  const edit = (key: string, update: Update, phase: Phase): void =>
    onEdit(
      (struct) =>
        updated(struct as object, key, (old) => writtenValue(schema.properties[key], update(old))),
      phase,
    );
  return <Form schema={schema} values={values as object[]} onEdit={edit} />;
}

function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text, (_, value) =>
      typeof value === 'number' && !Number.isFinite(value) ? null : value,
    );
  } catch {
    return text;
  }
}

/** The control that a schema asks for. */
export function Widget(props: WidgetProps): VNode {
  const { label, schema, values, onEdit } = props;
  const widgets = useContext(WidgetContext);
  const reference = schema.refersTo ?? (schema.items?.refersTo && `${schema.items.refersTo}[]`);
  if (schema.widget === 'list') return <ListField {...props} Item={Widget} />;
  if (schema.widget === 'struct') return <StructWidget {...props} />;
  if (schema.widget === 'flags') return <FlagsField {...props} />;
  const Custom = own(widgets, schema.widget) ?? own(widgets, `refersTo:${reference}`);
  if (Custom) return <Custom {...props} />;

  const value = shared<never>(values);
  const field = {
    label,
    value,
    onEdit: (next: unknown, phase: Phase) => onEdit(() => next, phase),
  };
  const text = (shown: string | undefined, parse: (text: string) => unknown): VNode => (
    <TextField
      label={label}
      value={shown ?? ''}
      placeholder={value === undefined && values.length > 1 ? '—' : ''}
      multiline={schema.widget === 'multiline'}
      onCommit={(typed) => field.onEdit(parse(typed), 'commit')}
    />
  );
  if (schema.enum) {
    const choices = schema.enum as unknown[];
    const options = choices.map((choice) => ({
      value: String(choice),
      label: own<string>(schema.labels, String(choice)) ?? titleOf(String(choice)),
    }));
    const choose = (chosen: string): void =>
      field.onEdit(
        choices.find((choice) => String(choice) === chosen),
        'commit',
      );
    return (
      <Dropdown
        label={label}
        value={value === undefined ? value : String(value)}
        options={options}
        onEdit={choose}
      />
    );
  }
  if (schema.type === 'boolean') return <Checkbox {...field} />;
  if (schema.type === 'number' || schema.type === 'integer') {
    const { minimum, exclusiveMinimum, maximum, step } = schema;
    const Control = schema.widget === 'slider' ? Slider : NumberField;
    return (
      <Control
        {...field}
        {...{ minimum, exclusiveMinimum, maximum, step }}
        integer={schema.type === 'integer'}
        onAdjust={(change, phase) => onEdit((old) => change(Number(old ?? 0)), phase)}
      />
    );
  }
  if (schema.widget === 'color') return <ColorField {...field} />;
  if (schema.type === 'string')
    return text(value, (typed) => (schema.refersTo ? typed.trim() || undefined : typed));
  if (schema.items?.type === 'number' && schema.maxItems <= 3) return <VectorWidget {...props} />;
  if (schema.items?.type === 'string') return <WordsWidget {...props} />;
  return text(JSON.stringify(value), parseLoosely);
}

export function Field({
  label,
  unit,
  tooltip,
  wide,
  compound,
  required,
  extra,
  children,
}: {
  label: string;
  unit?: string;
  tooltip?: string;
  wide?: boolean;
  /** Its control stands under the label. */
  compound?: boolean;
  required?: 'given' | 'lacking';
  extra?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  const unmatched = useUnmatchedWords(label);
  return (
    <div
      class={`field ${wide ? 'wide' : ''} ${compound ? 'compound' : ''} ${required ?? ''} ${unmatched.length > 0 ? 'unmatched' : ''}`}
      data-field={label}
    >
      <span class="field-label" title={tooltip ?? label}>
        {label}
        {unit && <span class="unit"> {unit}</span>}
        {required && <span title="Required"> *</span>}
      </span>
      {compound && extra}
      <span class="field-control">
        <SoughtWords.Provider value={unmatched}>{children}</SoughtWords.Provider>
        {!compound && extra}
      </span>
    </div>
  );
}

interface FormProps {
  readonly schema: TSchema;
  /** The things being edited together. */
  readonly values: readonly object[];
  /** The fields to show, in order. The default is all. */
  readonly only?: readonly string[];
  /** `update` is given the field's old value, or its default. */
  onEdit(key: string, update: Update, phase: Phase): void;
  /** Something to put after a field, such as a button that resets it. */
  extra?(key: string): ComponentChildren;
}

/** A form made from an object's schema. */
export function Form({
  schema,
  values,
  only = Object.keys(schema.properties),
  onEdit,
  extra,
}: FormProps): VNode {
  return (
    <div class="form">
      {only.map((key) => {
        const field: TSchema = schema.properties[key];
        const label = field.title ?? titleOf(key);
        const orDefault = (value: unknown): unknown => shownValue(field, value);
        const written = values.map((owner) => own(owner as Record<string, unknown>, key));
        const lacks = written.some((value) => lacksRequiredValue(field, value));
        return (
          <Field
            key={key}
            label={label}
            unit={field.unit}
            tooltip={field.description}
            wide={field.type === 'object' || field.maxItems === 3 || field.widget === 'multiline'}
            compound={field.widget === 'list' || field.widget === 'struct'}
            required={field.isRequired && (lacks ? 'lacking' : 'given')}
            extra={extra?.(key)}
          >
            <Widget
              label={label}
              schema={field}
              owners={values}
              values={written.map(orDefault)}
              onEdit={(update, phase) => onEdit(key, (old) => update(orDefault(old)), phase)}
            />
          </Field>
        );
      })}
    </div>
  );
}

/** An object with one field updated, as a `Form` asks. */
export const updated = <T extends object>(owner: T, key: string, update: Update): T =>
  withValueAt(owner, [key], update(own(owner as Record<string, unknown>, key)));
