import type { TObject } from '@sinclair/typebox';
import type { VNode } from 'preact';
import {
  commonFields,
  type Component,
  type ComponentType,
} from '../../../../src/core/model/components';
import { componentSchemaOf, componentTypes, fieldsOf } from '../../../../src/core/model/catalog';
import {
  isInherited,
  overriddenFields,
  removeComponent,
  resetOverride,
  setField,
} from '../../../../src/core/edit/fields';
import { inferDeclarations } from '../../../../src/core/io/importing';
import type { JsonObject } from '../../../../src/core/records';
import { titleOf } from '../../../../src/core/base';
import { isTeamComponent } from '../../../../src/core/model/config';
import { Icon, IconButton, Link } from '../../../controls/Button';
import { Field, Form } from '../../../controls/Form';
import { Section } from '../../../controls/Section';
import { ActionButton } from '../../../shell/ActionButton';
import { host } from '../../../shell/host';
import { catalog } from '../../../shell/view';
import type { Subject } from './subject';

type Fields = Readonly<Record<string, unknown>>;

const shapeUses = ({ shape }: Fields, key: string): boolean =>
  ({
    size: shape === 'box',
    radius: shape === 'sphere' || shape === 'capsule' || shape === 'cylinder',
    height: shape === 'capsule' || shape === 'cylinder',
  })[key] ?? true;

const solidUses = ({ shape, operation, texture }: Fields, key: string): boolean =>
  ({
    color: operation === 'add' && !texture,
    texture: operation === 'add',
    textureSize: operation === 'add' && Boolean(texture),
    sides: shape === 'cylinder',
    corners: shape === 'prism',
  })[key] ?? true;

/** By type, whether a field has any effect given the others. */
const USES = new Map([
  ['collider', shapeUses],
  ['trigger', shapeUses],
  ['solid', solidUses],
  [
    'light',
    ({ kind }: Fields, key: string) =>
      key.endsWith('Angle') ? kind === 'spot' : key !== 'range' || kind !== 'directional',
  ],
]);

const fieldsInUse = (known: ComponentType, components: readonly Component[]): string[] =>
  Object.keys(known.fields.properties).filter(
    (key) =>
      isTeamComponent(catalog.value.config, known.type) ||
      components.some(
        (component) => USES.get(known.type)?.(fieldsOf(known, component), key) ?? true,
      ),
  );

const OFFSET = ['position', 'rotation', 'scale', 'parent'];

interface ComponentSectionProps {
  readonly subject: Subject;
  readonly id: string;
  /** One for each entity, merged over its Object's. */
  readonly components: readonly Component[];
}

function Unknown({ type, component }: { type: string; component: Component }): VNode {
  const values = Object.entries(component).filter(([key]) => !Object.hasOwn(commonFields, key));
  const declare = (): void =>
    host.tell(
      'offerDeclarations',
      inferDeclarations([[type, Object.fromEntries(values) as JsonObject]]),
    );
  return (
    <>
      <span class="muted">
        <Link onClick={declare}>Declare this type</Link> in hillfort.json to get a form for it. Its
        data is kept.
      </span>
      {values.map(([key, value]) => (
        <Field key={key} label={key}>
          <span class="grow selectable" title={JSON.stringify(value)}>
            {JSON.stringify(value)}
          </span>
        </Field>
      ))}
    </>
  );
}

export function ComponentSection({ subject, id, components }: ComponentSectionProps): VNode {
  const project = catalog.value;
  const { type = id } = components[0];
  const known = componentTypes(project.config).get(type);
  const overridden = new Set(
    subject.entities.flatMap((entity) => overriddenFields(project, entity, id)),
  );
  const schema = componentSchemaOf(project, subject.entities[0], id);

  const resetButton = (key?: string): VNode => (
    <span class="override">
      <IconButton
        icon="discard"
        name={`reset-${id}${key ? `-${key}` : ''}`}
        tooltip={
          key ? "Overridden. Reset to the Object's value" : "Reset all to the Object's values"
        }
        onClick={() =>
          subject.edit(`Reset ${key ?? id} of`, (entity) =>
            isInherited(project, entity, id) ? resetOverride(entity, id, key) : entity,
          )
        }
      />
    </span>
  );
  const form = (shown: TObject, only: readonly string[]): VNode => (
    <Form
      schema={shown}
      only={only}
      values={components}
      extra={(key) =>
        subject.markOf(['components', id, key]) ?? (overridden.has(key) && resetButton(key))
      }
      onEdit={(key, update, phase) =>
        subject.edit(`Set ${key} of`, (entity) => setField(project, entity, id, key, update), phase)
      }
    />
  );
  const title = (
    <span class="component-title" title={known?.description}>
      <Icon name={known?.icon ?? 'question'} color={known?.color} />
      {titleOf(type)}
      {id.toLowerCase() !== type.toLowerCase() && <span class="muted">{id}</span>}
    </span>
  );
  const tools = (
    <>
      {type === 'collider' && <ActionButton id="fitCollider" />}
      {isTeamComponent(project.config, type) && (
        <IconButton
          icon="settings"
          name={`edit-type-${id}`}
          tooltip={`Edit the type ${type}`}
          onClick={() => host.tell('runCommand', 'library.editTypes', type)}
        />
      )}
      {overridden.size > 0 && resetButton()}
      <IconButton
        icon="trash"
        name={`remove-${id}`}
        tooltip="Remove this component"
        onClick={() =>
          subject.edit(`Remove ${id} from`, (entity) => removeComponent(project, entity, id))
        }
      />
    </>
  );
  return (
    <Section title={title} keywords={`${titleOf(type)} ${id}`} tools={tools}>
      {known && schema ? (
        <>
          {form(known.fields, fieldsInUse(known, components))}
          <Section title="Offset" folded={!OFFSET.some((key) => overridden.has(key))}>
            {form(schema, OFFSET)}
          </Section>
        </>
      ) : (
        <Unknown type={type} component={components[0]} />
      )}
    </Section>
  );
}
