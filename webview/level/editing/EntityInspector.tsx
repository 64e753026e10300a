import type { VNode } from 'preact';
import { componentTypes, resolveComponents } from '../../../src/core/components/resolve';
import { withEntities } from '../../../src/core/level/entities';
import { Entity } from '../../../src/core/level/entity';
import { describeThings, idsIn } from '../../../src/core/level/things';
import { own, withValueAt } from '../../../src/core/records/json';
import { titleOf } from '../../../src/core/words';
import type { Phase } from '../../controls/editable';
import { Form, updated } from '../../controls/Form';
import { Section } from '../../controls/Section';
import { catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';

export function EntityInspector({ editor }: { editor: LevelEditor }): VNode | null {
  const ids = idsIn(editor.selection.value, 'entities');
  const entities = ids.flatMap((id) => editor.store.shown.value.entities.get(id) ?? []);
  if (entities.length === 0) return null;
  const edit = (key: string, change: (entity: Entity) => Entity, phase: Phase): void =>
    editor.edit(
      `Set ${key} of ${describeThings(editor.level, editor.selection.value)}`,
      (level) =>
        withEntities(
          level,
          ids.map((id) => [id, change(level.entities.get(id)!)]),
        ),
      phase,
    );
  const components =
    entities.length === 1 ? Object.entries(resolveComponents(catalog.value, entities[0])) : [];
  return (
    <>
      <Section title="Entity">
        <Form
          schema={Entity}
          only={['name', 'position', 'rotation', 'scale', 'tags']}
          values={entities}
          onEdit={(key, update, phase) =>
            edit(key, (entity) => updated(entity, key, update), phase)
          }
        />
      </Section>
      {components.map(([id, component]) => {
        const known = componentTypes(catalog.value.config).get(component.type ?? '');
        return (
          <Section key={id} title={titleOf(component.type ?? id)}>
            {known && (
              <Form
                schema={known.fields}
                values={[component]}
                onEdit={(key, update, phase) =>
                  edit(
                    key,
                    (entity) =>
                      withValueAt(entity, ['components', id, key], update(own(component, key))),
                    phase,
                  )
                }
              />
            )}
          </Section>
        );
      })}
    </>
  );
}
