import { useSignal } from '@preact/signals';
import { Type, type Static } from '@sinclair/typebox';
import type { VNode } from 'preact';
import type { Doodad } from '../../../src/core/model/doodads';
import {
  describeThings,
  doodadThings,
  findDoodad,
  kindOf,
  withDoodadsChanged,
} from '../../../src/core/edit/things';
import { placedFields, Vector3 } from '../../../src/core/model/config';
import { searchLibrary } from '../../../src/core/io/library';
import { diffDocs } from '../../../src/core/records';
import { count } from '../../../src/core/base';
import { Button, IconButton } from '../../controls/Button';
import { Dropdown } from '../../controls/Choices';
import type { Phase } from '../../controls/editable';
import { Field, Form, shared, updated } from '../../controls/Form';
import { Section } from '../../controls/Section';
import { act, catalog } from '../../shell/view';
import type { InspectorProps } from '../editing/thingView';
import { openAsset } from './assetCommands';

const Stance = Type.Object({
  position: Vector3({ ...placedFields.position, description: 'In metres. Y is above the ground.' }),
  rotation: placedFields.rotation,
  scale: Type.Number({
    description: 'The same on every axis.',
    exclusiveMinimum: 0,
    default: 1,
    step: 0.01,
  }),
});
type Stance = Static<typeof Stance>;

const stanceOf = ({ x, y, z, pitch, yaw, roll, scale }: Doodad): Stance => ({
  position: [x, y, z],
  rotation: [pitch, yaw, roll],
  scale,
});

function withStance(
  doodad: Doodad,
  { position: [x, y, z], rotation: [pitch, yaw, roll], scale }: Stance,
): Doodad {
  return { ...doodad, x, y, z, pitch, yaw, roll, scale };
}

type Adjustment = (doodad: Doodad) => Doodad;

export function DoodadInspector({ editor, ids }: InspectorProps): VNode {
  // A doodad is known by its place, so one that is being dragged cannot be looked up in the draft.
  const previewed = useSignal<Adjustment | undefined>(undefined);
  const selection = editor.selection.value;
  const stored = ids.map((id) => findDoodad(editor.level, id)!);
  const doodads = previewed.value ? stored.map(previewed.value) : stored;
  const kind = shared<string>(doodads.map((doodad) => doodad.kind));

  function adjust(key: string, change: Adjustment, phase: Phase): void {
    previewed.value = phase === 'preview' ? change : undefined;
    const { level, things } = withDoodadsChanged(editor.level, ids, change);
    const label = `Set ${key} of ${describeThings(editor.level, selection)}`;
    const others = selection.filter((thing) => kindOf(thing) !== doodadThings);
    if (phase === 'commit')
      editor.commit(diffDocs(label, editor.level, level), [...others, ...things]);
    else editor.edit(label, () => level, phase);
  }

  const open = kind !== undefined && (
    <IconButton
      icon="edit"
      tooltip={`Open the editor.xml of ${kind}`}
      onClick={() => openAsset({ kind: 'doodad', name: kind })}
    />
  );
  return (
    <Section title={ids.length === 1 ? 'Doodad' : count(ids.length, 'doodad')}>
      <Field label="Kind" extra={open}>
        <Dropdown
          label="Kind"
          value={kind}
          options={searchLibrary(catalog.value, 'doodad').map(({ name }) => ({
            value: name,
            label: name,
          }))}
          onEdit={(name, phase) => adjust('kind', (doodad) => ({ ...doodad, kind: name }), phase)}
        />
      </Field>
      <Form
        schema={Stance}
        values={doodads.map(stanceOf)}
        onEdit={(key, update, phase) =>
          adjust(key, (doodad) => withStance(doodad, updated(stanceOf(doodad), key, update)), phase)
        }
      />
      <Button
        name="doodads.toEntities"
        tooltip="An entity has a name and components, so it can block and react"
        onClick={() => act('doodads.toEntities')}
      >
        {ids.length === 1 ? 'Turn into Entity' : 'Turn into Entities'}
      </Button>
    </Section>
  );
}
