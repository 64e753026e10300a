import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import {
  describeThings,
  idOf,
  tableOf,
  thingExists,
  thingOf,
} from '../../../../src/core/edit/things';
import { IMAGE_EXTENSIONS, MODEL_EXTENSIONS } from '../../../../src/core/io/models';
import { IconButton } from '../../../controls/Button';
import { shared, type WidgetProps, type Widgets } from '../../../controls/Form';
import { TextField } from '../../../controls/TextField';
import { pickFile } from '../../../shell/pickFile';
import { frame } from '../../camera';
import type { LevelEditor } from '../../editor';
import { pickThing } from '../pickThing';

interface ThingFieldProps {
  readonly editor: LevelEditor;
  readonly label: string;
  readonly table: 'entities' | 'graphNodes';
  /** One id, or none, for each thing being edited. */
  readonly values: readonly unknown[];
  accepts?(id: string): boolean;
  onChoose(id: string | undefined): void;
}

/** Names the entity or node that is referred to, and picks another with the eyedropper. */
export function ThingField({
  editor,
  label,
  table,
  values,
  accepts = () => true,
  onChoose,
}: ThingFieldProps): VNode {
  const isPicking = useSignal(false);
  const id = shared<string | undefined>(values);
  const thing = id ? thingOf(table, id) : undefined;
  const exists = thing !== undefined && thingExists(editor.level, thing);
  const isSet = values.some(Boolean);
  const noun = table === 'entities' ? 'an entity' : 'a graph node';

  async function pick(): Promise<void> {
    if (isPicking.value) return editor.takeover.value?.cancel();
    isPicking.value = true;
    const picked = await pickThing(
      editor,
      (each) => tableOf(each) === table && accepts(idOf(each)),
      `${noun} for ${label}`,
    );
    isPicking.value = false;
    if (picked) onChoose(idOf(picked));
  }
  return (
    <>
      <button
        class={`reference grow ${exists ? '' : thing ? 'missing' : 'muted'}`}
        title={exists ? `Show it (${id})` : `Pick ${noun}`}
        onClick={() => (exists ? frame(editor, [thing]) : pick())}
      >
        {exists
          ? describeThings(editor.level, [thing])
          : thing
            ? `Missing: ${id}`
            : isSet
              ? '—'
              : 'None'}
      </button>
      <IconButton
        icon="target"
        name={`pick-${label}`}
        pressed={isPicking.value}
        tooltip={`Pick ${noun} with the eyedropper`}
        onClick={pick}
      />
      {isSet && (
        <IconButton
          icon="close"
          name={`clear-${label}`}
          tooltip="Clear"
          onClick={() => onChoose(undefined)}
        />
      )}
    </>
  );
}

const fileWidget = (title: string, extensions: readonly string[]) =>
  function FileField({ label, values, onEdit }: WidgetProps): VNode {
    const set = (path: string | undefined): void => onEdit(() => path, 'commit');
    const browse = (): Promise<unknown> =>
      pickFile(title, extensions).then((path) => path && set(path));
    return (
      <>
        <TextField
          label={label}
          value={shared<string>(values) ?? ''}
          placeholder={values.some(Boolean) ? '—' : 'None'}
          onCommit={(text) => set(text.trim() || undefined)}
        />
        <IconButton
          icon="folder-opened"
          name={`browse-${label}`}
          tooltip="Choose a file in the project"
          onClick={browse}
        />
      </>
    );
  };

export function referenceWidgets(editor: LevelEditor): Widgets {
  const thingWidget =
    (table: ThingFieldProps['table']) =>
    ({ label, values, onEdit }: WidgetProps): VNode => (
      <ThingField
        {...{ editor, label, table, values }}
        onChoose={(id) => onEdit(() => id, 'commit')}
      />
    );
  return {
    'refersTo:entities': thingWidget('entities'),
    'refersTo:graphNodes': thingWidget('graphNodes'),
    'refersTo:model': fileWidget('Model', MODEL_EXTENSIONS),
    'refersTo:image': fileWidget('Image', IMAGE_EXTENSIONS),
  };
}
