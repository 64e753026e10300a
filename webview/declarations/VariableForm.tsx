import { Type, type TProperties, type TSchema } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tidyDeclaration, unusedName } from '../../src/core/edit/declarations';
import {
  HANDLES_OF_TYPE,
  KEYS_OF_TYPE,
  Variable,
  variableSchema,
  type ProjectConfig,
  type Variables,
} from '../../src/core/model/config';
import { own, withValueAt, type Path } from '../../src/core/records';
import { IconButton } from '../controls/Button';
import type { Phase } from '../controls/editable';
import { Form } from '../controls/Form';
import { VariableCard } from './VariableCard';
import './variables.css';

/** Where variables are declared, and what can be done there beside changing one. */
export interface Declaring {
  readonly config: ProjectConfig;
  /** Everywhere in the project. Paths are those that the outermost form was given, and below. */
  rename(path: Path, fresh: string): unknown;
  /** Absent where variables have no order. */
  move?(path: Path, by: 1 | -1): void;
  problemsAt?(path: Path): VNode | undefined;
}

interface VariableFormProps<V extends Variable> {
  readonly declaring: Declaring;
  readonly path: Path;
  readonly variable: V;
  /** What its type is called. With none, something else shows the type. */
  readonly typeLabel?: string;
  /** What to show after all that goes with its type. */
  readonly more?: TProperties;
  onEdit(variable: V, key: string, phase: Phase): void;
}

const FIELDS: TProperties = Variable.properties;
const NONE = '';
const OPTIONAL_NUMBERS = ['minimum', 'maximum'];

const orNone = (field: TSchema, names: readonly string[], none: string): TSchema =>
  Type.Unsafe({
    type: 'string',
    description: field.description,
    enum: [NONE, ...names],
    labels: { [NONE]: none },
    default: NONE,
  });

/** The field for one key of a declaration. Nothing, if that has no say just now or is a form itself. */
function fieldFor(key: string, variable: Variable, config: ProjectConfig): TSchema | undefined {
  const shared = (title: string, names: object = {}): TSchema | undefined =>
    Object.keys(names).length > 0 || key in variable
      ? { ...orNone(FIELDS[key], Object.keys(names), 'Its own'), title }
      : undefined;
  switch (key) {
    case 'choice':
      return shared('Choices from', config.choices);
    case 'struct':
      return shared('Fields from', config.structs);
    case 'choices':
      return variable.choice === undefined
        ? { ...FIELDS.choices, description: 'What it may be, between commas.' }
        : undefined;
    case 'handle':
      return orNone(FIELDS.handle, HANDLES_OF_TYPE[variable.type]!, 'None');
    case 'of':
    case 'fields':
      return undefined;
    default:
      return FIELDS[key];
  }
}

/** The field for a variable's default. What an id points at is in a level, so only that can set one. */
export function defaultField(variable: Variable, config: ProjectConfig): TProperties {
  const value = variableSchema({ ...variable, default: undefined, required: false }, config);
  if (['entities', 'graphNodes'].includes((value.items ?? value).refersTo)) return {};
  // Each of a struct's fields has its own.
  if (value.widget === 'struct' && variable.default === undefined) return {};
  return {
    default: {
      ...value,
      description: 'The value that it starts with.',
      ...(!value.type && { widget: 'anything' }),
    },
  };
}

/** A variable's type, what goes with that type, and the same for its items or fields. */
export function VariableForm<V extends Variable>(props: VariableFormProps<V>): VNode {
  const { declaring, path, variable, typeLabel, more = {}, onEdit } = props;
  const { config } = declaring;
  const set = (key: string, value: unknown, phase: Phase): void => {
    // A default is kept even where it is empty, as it may then differ from its type's.
    const written = value === NONE && key !== 'default' ? undefined : value;
    onEdit(tidyDeclaration(withValueAt(variable, [key], written), config), key, phase);
  };
  const clearButton = (key: string): VNode | false =>
    OPTIONAL_NUMBERS.includes(key) &&
    key in variable && (
      <IconButton icon="close" tooltip="No limit" onClick={() => set(key, undefined, 'commit')} />
    );
  const form = (fields: TProperties): VNode | false =>
    Object.keys(fields).length > 0 && (
      <Form
        schema={Type.Object(fields)}
        values={[variable]}
        extra={clearButton}
        onEdit={(key, update, phase) =>
          set(key, update(own(variable as Record<string, unknown>, key)), phase)
        }
      />
    );
  const particular = (KEYS_OF_TYPE[variable.type] ?? []).flatMap((key) => {
    const field = fieldFor(key, variable, config);
    return field ? [[key, field]] : [];
  });
  return (
    <>
      {form({
        ...(typeLabel && { type: { ...FIELDS.type, title: typeLabel } }),
        ...Object.fromEntries(particular),
      })}
      {variable.type === 'list' && (
        <div class="form variable-items">
          <VariableForm
            declaring={declaring}
            path={[...path, 'of']}
            variable={variable.of ?? { type: 'any' }}
            typeLabel="Items"
            onEdit={(of, _, phase) => set('of', of, phase)}
          />
        </div>
      )}
      {variable.type === 'struct' && variable.struct === undefined && (
        <VariableList
          declaring={declaring}
          path={[...path, 'fields']}
          variables={variable.fields}
          noun="field"
          onEdit={(fields, phase) => set('fields', fields, phase)}
        />
      )}
      {form(more)}
    </>
  );
}

interface VariableListProps {
  readonly declaring: Declaring;
  readonly path: Path;
  readonly variables?: Variables;
  readonly noun: 'variable' | 'field';
  onEdit(variables: Variables, phase: Phase): void;
}

/** A card for each variable of a component, or each field of a struct. */
export function VariableList(props: VariableListProps): VNode {
  const { declaring, path, variables = {}, noun, onEdit } = props;
  const { config } = declaring;
  const names = Object.keys(variables);
  const [added, setAdded] = useState<string>();
  const [unfolded, setUnfolded] = useState<readonly string[]>([]);
  const fold = (name: string, isOpen: boolean): void =>
    setUnfolded((all) => (isOpen ? [...all, name] : all.filter((other) => other !== name)));
  const set = (name: string, variable: Variable | undefined, phase: Phase = 'commit'): void =>
    onEdit(withValueAt(variables, [name], variable), phase);
  const add = (): void => {
    const name = unusedName(new Set(names), noun);
    setAdded(name);
    fold(name, true);
    set(name, { type: 'number' });
  };
  return (
    <div class="form variable-list">
      {Object.entries(variables).map(([name, variable], at) => (
        <VariableCard
          key={at}
          {...{ declaring, name, variable }}
          path={[...path, name]}
          isNew={name === added}
          isOpen={unfolded.includes(name)}
          onFold={fold}
          canMove={[at > 0, at < names.length - 1]}
          onRetype={(type) => set(name, tidyDeclaration({ ...variable, type }, config))}
          onRemove={() => set(name, undefined)}
        >
          <VariableForm
            {...{ declaring, variable }}
            path={[...path, name]}
            more={{
              ...defaultField(variable, config),
              required: FIELDS.required,
              description: FIELDS.description,
            }}
            onEdit={(changed, _, phase) => set(name, changed, phase)}
          />
        </VariableCard>
      ))}
      <div class="row">
        <IconButton
          icon="add"
          label={`Add ${noun}`}
          name={`add-${noun}`}
          tooltip={`Add a ${noun}`}
          onClick={add}
        />
      </div>
    </div>
  );
}
