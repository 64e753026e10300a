import type { ComponentType, VNode } from 'preact';
import type { Script } from '../../src/core/model/nodes';
import { readJson } from '../../src/core/records';
import { Dropdown } from '../controls/Choices';
import type { WidgetProps } from '../controls/Form';
import { TextField } from '../controls/TextField';
import { fileWidgets } from '../pickers/fileWidgets';
import { useData } from './context';
import type { Feature } from './feature';

const oneOf =
  (namesOf: () => readonly string[]): ComponentType<WidgetProps> =>
  ({ label, values: [value], onEdit }) => {
    const names = useData(namesOf);
    return (
      <Dropdown
        label={label}
        value={(value as string) || undefined}
        placeholder={names.length > 0 ? 'Choose…' : 'Add one first'}
        options={names.map((name) => ({ value: name, label: name }))}
        onEdit={(name, phase) => onEdit(() => name, phase)}
      />
    );
  };

/** What reads as JSON is that, such as 3, true or [0, 1, 0]. Anything else is text. */
function parsed(text: string): unknown {
  try {
    const json = readJson(text);
    return typeof json === 'number' && !Number.isFinite(json) ? text : json;
  } catch {
    return text;
  }
}

function AnythingField({ label, values: [value = ''], onEdit }: WidgetProps): VNode {
  const isPlainText = typeof value === 'string' && parsed(value) === value;
  return (
    <TextField
      label={label}
      value={isPlainText ? value : JSON.stringify(value)}
      onCommit={(text) => onEdit(() => parsed(text), 'commit')}
    />
  );
}

export const widgets: Feature = (editor) => ({
  widgets: {
    ...fileWidgets,
    anything: AnythingField,
    'refersTo:variables': oneOf(() =>
      (editor.doc as Script).variables.sorted().map(([name]) => name),
    ),
  },
});
