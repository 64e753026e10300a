import type { VNode } from 'preact';
import {
  addComponent,
  freeComponentId,
  removedComponents,
  resetOverride,
  sharedComponents,
} from '../../../../src/core/edit/fields';
import { canReparent, reanchor } from '../../../../src/core/edit/selection';
import { Entity, type Component } from '../../../../src/core/model/components';
import { count, titleOf } from '../../../../src/core/base';
import { entityThings } from '../../../../src/core/edit/things';
import { Button, Icon, IconButton } from '../../../controls/Button';
import type { Phase } from '../../../controls/editable';
import { Field, Form, shared, updated, type Update } from '../../../controls/Form';
import { openMenu, type MenuItem } from '../../../controls/Menu';
import { Section } from '../../../controls/Section';
import { host } from '../../../shell/host';
import { catalog } from '../../../shell/view';
import type { LevelEditor } from '../../editor';
import { stateOf } from '../state';
import { componentItems, setParent } from '../structure';
import type { InspectorProps } from '../thingView';
import { ComponentSection } from './ComponentSection';
import { MatrixForm } from './MatrixForm';
import { ThingField } from './references';
import { subjectOf, type Subject } from './subject';

const NEW_TYPE: MenuItem = {
  label: 'New Component Type…',
  icon: 'add',
  tooltip: "Declare your game's own kind of component, in a form",
  run: () => host.tell('runCommand', 'library.newType'),
};

interface PartProps {
  readonly editor: LevelEditor;
  readonly subject: Subject;
}

/** Some of the entity's own fields. */
function EntityForm({ editor, subject, only }: PartProps & { only: readonly string[] }): VNode {
  const { ids, entities } = subject;
  const edit = (key: string, update: Update, phase: Phase): void => {
    if (key !== 'anchor')
      return subject.edit(`Set ${key} of`, (entity) => updated(entity, key, update), phase);
    editor.edit(`Set anchor of ${subject.name}`, (level) =>
      reanchor(level, ids, update(undefined) as Entity['anchor']),
    );
  };
  return (
    <Form
      schema={Entity}
      only={only}
      values={entities}
      extra={(key) => subject.markOf([key])}
      onEdit={edit}
    />
  );
}

/** The name and the transform, which are changed most. */
function Placement({ editor, subject }: PartProps): VNode {
  const { length } = subject.ids;
  return (
    <div class="placement">
      <Section title={length === 1 ? 'Entity' : count(length, 'entity', 'entities')} keywords="">
        <EntityForm {...{ editor, subject }} only={['name', 'position', 'rotation', 'scale']} />
      </Section>
    </div>
  );
}

/** What is set once, if at all. */
function Details({ editor, subject }: PartProps): VNode {
  const { ids, entities } = subject;
  const object = shared<string | undefined>(entities.map((entity) => entity.object));
  const hasParent = entities.some(({ parent }) => parent !== undefined);
  return (
    <Section title="Details">
      <EntityForm {...{ editor, subject }} only={hasParent ? ['tags'] : ['tags', 'anchor']} />
      {entities.some((entity) => entity.object) && (
        <Field label="Object" tooltip={Entity.properties.object.description}>
          <Icon name="package" />
          <span class="grow selectable">{object ?? '—'}</span>
          {object && (
            <IconButton
              icon="go-to-file"
              name="openDefinition"
              tooltip={`Open the Object "${object}"`}
              onClick={() =>
                host.tell('runCommand', 'library.open', { kind: 'object', name: object })
              }
            />
          )}
        </Field>
      )}
      <Field
        label="Parent"
        tooltip={Entity.properties.parent.description}
        extra={subject.markOf(['parent'])}
      >
        <ThingField
          editor={editor}
          label="Parent"
          kind={entityThings}
          values={entities.map(({ parent }) => parent)}
          accepts={(id) => canReparent(editor.level, ids, id)}
          onChoose={(parent) => setParent(editor, ids, parent)}
        />
      </Field>
      {ids.length === 1 && (
        <Section title="Matrix" folded>
          <MatrixForm key={ids[0]} subject={subject} />
        </Section>
      )}
    </Section>
  );
}

/** Components that say how a thing looks and collides. Those that say what it does come before them. */
const BODY_TYPES = new Set(['mesh', 'skeletalMesh', 'collider', 'scene', 'unrealActor']);

const isOfBody = ([id, [{ type = id }]]: readonly [string, readonly Component[]]): number =>
  Number(BODY_TYPES.has(type));

function Components({ subject }: { subject: Subject }): VNode {
  const { ids, entities } = subject;
  const removed = removedComponents(catalog.value, entities[0]).filter((id) =>
    entities.every((entity) => removedComponents(catalog.value, entity).includes(id)),
  );
  const add = (type: string): void => {
    const id = freeComponentId(catalog.value, entities, type);
    subject.edit(`Add ${titleOf(type).toLowerCase()} to`, (entity) =>
      addComponent(entity, id, type),
    );
  };
  return (
    <>
      {sharedComponents(catalog.value, entities)
        .toSorted((a, b) => isOfBody(a) - isOfBody(b))
        .map(([id, components]) => (
          <ComponentSection key={id} {...{ subject, id, components }} />
        ))}
      {removed.map((id) => (
        <div
          key={id}
          class="row padded removed-component"
          title="The Object has this component, but this entity does without it."
        >
          <s class="grow">{titleOf(id)}</s>
          <IconButton
            icon="discard"
            name={`restore-${id}`}
            tooltip="Restore the Object's component"
            onClick={() => subject.edit(`Restore ${id} of`, (entity) => resetOverride(entity, id))}
          />
        </div>
      ))}
      <div class="row wrap padded">
        <Button
          name="addComponent"
          tooltip="Add a built-in component, or one declared in hillfort.json"
          onClick={({ currentTarget }) =>
            openMenu(currentTarget as Element, [componentItems(add), [NEW_TYPE]], 'Type to search')
          }
        >
          Add Component
        </Button>
        {ids.length === 1 && (
          <Button
            name="newScript"
            tooltip="Create a visual script for this entity"
            onClick={() => host.tell('runCommand', 'newScript', ids[0])}
          >
            New Script
          </Button>
        )}
      </div>
    </>
  );
}

export function EntityInspector({ editor, ids }: InspectorProps): VNode {
  const level = editor.store.shown.value;
  const entities = ids.map((id) => level.entities.get(id) ?? editor.level.entities.get(id)!);
  const subject = subjectOf(editor, ids, entities);
  return (
    <>
      {stateOf(editor).entitySections.map((View, index) => (
        <View key={index} {...{ editor, ids }} />
      ))}
      <Placement {...{ editor, subject }} />
      <Components subject={subject} />
      <Details {...{ editor, subject }} />
    </>
  );
}
