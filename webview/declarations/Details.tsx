import { Type, type TSchema } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../src/core/base';
import { componentTypes } from '../../src/core/model/catalog';
import {
  ProjectConfig,
  VARIABLES_KEYS,
  variableSchemas,
  type Variables,
} from '../../src/core/model/config';
import type { DeclarationRef } from '../../src/core/protocol';
import { childSchema, own, sameValue, valueAt, type Path } from '../../src/core/records';
import { Icon, IconButton } from '../controls/Button';
import { Field, Form, updated } from '../controls/Form';
import { TextField } from '../controls/TextField';
import { SECTIONS } from './sections';
import { chosen, config, move, problems, rename, set } from './state';
import { VariableList, type Declaring } from './VariableForm';

const CHOICES = Type.Object({
  choices: Type.Array(Type.String({ default: '' }), { widget: 'list', default: [] }),
});

/** The problems at a path or, with `isWhole`, anywhere below it too. */
function problemsAt(path: Path, isWhole: boolean): VNode | undefined {
  const found = problems.value.filter((each) =>
    sameValue(isWhole ? each.path.slice(0, path.length) : each.path, path),
  );
  return found.length === 0 ? undefined : (
    <>
      {found.map(({ message, severity = 'error' }) => (
        <div class={`declaration-problem ${severity}`} role="status">
          <Icon name={severity} />
          {message}
        </div>
      ))}
    </>
  );
}

/** What one name is declared as. */
export function Details({ of: { key, name } }: { of: DeclarationRef }): VNode {
  const path = [key, name];
  const declared = valueAt(config.value, path)!;
  const holder = own<string>(VARIABLES_KEYS, key);
  const schema: TSchema = path.reduce(childSchema, ProjectConfig as TSchema)!;
  const declaring: Declaring = {
    config: config.value,
    rename,
    move,
    // A card that is folded would hide the problems of those inside it.
    problemsAt: (at) => (at.length === path.length + 2 ? problemsAt(at, true) : undefined),
  };
  return (
    <div class="form declaration">
      <Field
        label="Name"
        tooltip="Levels, Objects and scripts follow a new name."
        extra={
          <IconButton
            icon="trash"
            name="declaration.delete"
            tooltip={`Delete this ${SECTIONS[key].noun}. Levels keep the values that they have`}
            onClick={() => set(path, undefined)}
          />
        }
      >
        <TextField
          label="Name"
          value={name}
          autoFocus={chosen.value.isNew}
          onCommit={(typed) => rename(path, typed.trim())}
        />
      </Field>
      {problemsAt(path, !holder)}
      {holder ? (
        <>
          <Form
            schema={schema}
            only={Object.keys(schema.properties).filter((each) => each !== holder)}
            values={[declared as object]}
            onEdit={(field, update, phase) => {
              const value = update(valueAt(declared, [field]));
              const isEmpty = value === '' || sameValue(value, []);
              void set([...path, field], isEmpty ? undefined : value, phase);
            }}
          />
          <h3>{titleOf(holder)}</h3>
          <VariableList
            declaring={declaring}
            path={[...path, holder]}
            variables={valueAt(declared, [holder]) as Variables | undefined}
            noun={holder === 'fields' ? 'field' : 'variable'}
            onEdit={(variables, phase) => set([...path, holder], variables, phase)}
          />
        </>
      ) : (
        <Form
          schema={CHOICES}
          values={[{ choices: declared }]}
          onEdit={(_, update, phase) => {
            const choices = update(declared) as string[];
            if (choices.length > 0) void set(path, choices, phase);
          }}
        />
      )}
    </div>
  );
}

/** The inspector's form for a declaration, to try out. Nothing that is typed in it is kept. */
export function Preview({ of: { key, name } }: { of: DeclarationRef }): VNode {
  const [values, setValues] = useState<object>({});
  const variables: unknown = valueAt(config.value, [key, name, own<string>(VARIABLES_KEYS, key)!]);
  const known = key === 'components' ? componentTypes(config.value).get(name) : undefined;
  return (
    <aside class="form declaration-preview" aria-label="Preview">
      <span class="muted">How it looks in the inspector</span>
      <strong class="row">
        <Icon name={known?.icon ?? SECTIONS[key].icon} color={known?.color} />
        {titleOf(name)}
      </strong>
      <Form
        schema={known?.fields ?? Type.Object(variableSchemas(variables as Variables, config.value))}
        values={[values]}
        onEdit={(field, update, phase) =>
          phase === 'commit' && setValues(updated(values, field, update))
        }
      />
    </aside>
  );
}
