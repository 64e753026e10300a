import { Type } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { relativePath } from '../../src/core/io/library';
import { folderOf } from '../../src/core/base';
import { variableSchemas } from '../../src/core/model/config';
import { own } from '../../src/core/records';
import { IconButton } from '../controls/Button';
import { Form, updated, type WidgetProps, type Widgets } from '../controls/Form';
import { TextField } from '../controls/TextField';
import { fileWidgets } from '../pickers/fileWidgets';
import { catalog } from '../shell/view';
import { pickSource } from './structure';

function VariablesWidget({ values, owners: [owner], onEdit }: WidgetProps): VNode {
  const exposed = own(catalog.value.scriptVariables, (owner as { script?: string }).script ?? '');
  const fields = Object.entries(variableSchemas(exposed, catalog.value.config)).filter(
    ([, { refersTo }]) => refersTo !== 'entities' && refersTo !== 'graphNodes',
  );
  if (fields.length === 0) return <span class="muted">None to set here.</span>;
  return (
    <Form
      schema={Type.Object(Object.fromEntries(fields))}
      values={values as object[]}
      onEdit={(key, update, phase) => onEdit((old) => updated(old as object, key, update), phase)}
    />
  );
}

/** The controls for what an XML file names. Paths in it are relative to `file`. */
export function widgetsFor(file: string): Widgets {
  function SourceWidget({ label, schema, values: [value], onEdit }: WidgetProps): VNode {
    const set = (path: string): void => onEdit(() => path || undefined, 'commit');
    const browse = async (): Promise<void> => {
      const path = await pickSource(schema.widget ?? schema.refersTo);
      // A sound is named from the project's root, as every asset is.
      if (path) set(schema.refersTo === 'asset' ? path : relativePath(folderOf(file), path));
    };
    return (
      <>
        <TextField
          label={label}
          value={(value as string | undefined) ?? ''}
          onCommit={(text) => set(text.trim())}
        />
        <IconButton icon="folder-opened" tooltip="Choose a file of the project" onClick={browse} />
      </>
    );
  }
  return {
    ...fileWidgets,
    'refersTo:model': SourceWidget,
    sound: SourceWidget,
    'refersTo:image': SourceWidget,
    scriptVariables: VariablesWidget,
  };
}
