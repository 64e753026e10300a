import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import {
  describeThings,
  idOf,
  kindOf,
  thingExists,
  thingKinds,
  thingOf,
  type ThingKind,
} from '../../../../src/core/edit/things';
import { IMAGE_EXTENSIONS, MODEL_EXTENSIONS } from '../../../../src/core/io/models';
import { SOUND_EXTENSIONS } from '../../../../src/core/model/components';
import { IconButton } from '../../../controls/Button';
import { shared, type WidgetProps, type Widgets } from '../../../controls/Form';
import { TextField } from '../../../controls/TextField';
import { pickFile } from '../../../shell/pickFile';
import { fileWidgets } from '../../../pickers/fileWidgets';
import { frame } from '../../camera';
import type { LevelEditor } from '../../editor';
import { pickThing } from '../pickThing';

interface ThingFieldProps {
  readonly editor: LevelEditor;
  readonly label: string;
  readonly kind: ThingKind;
  /** One id, or none, for each thing being edited. */
  readonly values: readonly unknown[];
  accepts?(id: string): boolean;
  onChoose(id: string | undefined): void;
}

/** Names the entity or node that is referred to, and picks another with the eyedropper. */
export function ThingField({
  editor,
  label,
  kind,
  values,
  accepts = () => true,
  onChoose,
}: ThingFieldProps): VNode {
  const isPicking = useSignal(false);
  const id = shared<string | undefined>(values);
  const thing = id ? thingOf(kind.table, id) : undefined;
  const exists = thing !== undefined && thingExists(editor.level, thing);
  const isSet = values.some(Boolean);
  const { noun } = kind;

  async function pick(): Promise<void> {
    if (isPicking.value) return editor.takeover.value?.cancel();
    isPicking.value = true;
    const picked = await pickThing(
      editor,
      (each) => kindOf(each) === kind && accepts(idOf(each)),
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
    (kind: ThingKind) =>
    ({ label, values, onEdit }: WidgetProps): VNode => (
      <ThingField
        {...{ editor, label, kind, values }}
        onChoose={(id) => onEdit(() => id, 'commit')}
      />
    );
  return {
    ...Object.fromEntries(thingKinds.map((kind) => [`refersTo:${kind.table}`, thingWidget(kind)])),
    'refersTo:model': fileWidget('Model', MODEL_EXTENSIONS),
    'refersTo:image': fileWidget('Image', IMAGE_EXTENSIONS),
    ...fileWidgets,
    sound: fileWidget('Sound', SOUND_EXTENSIONS),
  };
}
