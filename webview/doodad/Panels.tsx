import type { VNode } from 'preact';
import { fieldEdit, valuesOf, type OutlineRow } from '../../src/core/io/library';
import { own } from '../../src/core/records';
import { Icon, IconButton } from '../controls/Button';
import { Form } from '../controls/Form';
import { listKeys } from '../controls/keyboard';
import { keepOwnMenu, openMenu } from '../controls/Menu';
import { Empty } from '../controls/Section';
import { ActionButton, actionItem } from '../shell/ActionButton';
import type { XmlEditor } from './editor';

const INDENT = 14;

function TreeRow({ editor, row }: { editor: XmlEditor; row: OutlineRow }): VNode {
  const { element, label, detail, icon } = row;
  const color = element.attributes.get('color');
  const showMenu = (event: MouseEvent): void => {
    keepOwnMenu(event);
    editor.select(element.path);
    if (element.path.length > 0)
      openMenu(event, [[actionItem('part.duplicate'), actionItem('part.delete')]]);
  };
  return (
    <div
      class="list-row"
      role="treeitem"
      aria-label={label}
      aria-level={element.path.length + 1}
      aria-selected={row === editor.selected.value}
      style={{ paddingLeft: `${8 + INDENT * element.path.length}px` }}
      onClick={() => editor.select(element.path)}
      onContextMenu={showMenu}
    >
      <Icon name={icon} />
      <span class="grow">
        {label} <span class="detail">{detail}</span>
      </span>
      {color && <span class="part-color" style={{ backgroundColor: color }} />}
    </div>
  );
}

/** The file's parts and components. */
export function Tree({ editor }: { editor: XmlEditor }): VNode {
  const rows = editor.rows.value;
  const isChild = !!editor.selected.value?.element.path.length;
  const keyDown = listKeys({
    count: rows.length,
    current: rows.indexOf(editor.selected.value!),
    choose: (index) => editor.select(rows[index].element.path),
  });
  return (
    <>
      <div class="row xml-heading">
        <span class="grow">{rows[0]?.element.name === 'editor' ? 'Parts' : 'Components'}</span>
        <ActionButton id="part.add" disabled={rows.length === 0} />
        <ActionButton id="part.duplicate" disabled={!isChild} />
        <ActionButton id="part.delete" disabled={!isChild} />
      </div>
      <div
        class="scroll xml-tree"
        role="tree"
        aria-label="Parts and components"
        tabIndex={0}
        onKeyDown={keyDown}
      >
        {rows.map((row) => (
          <TreeRow key={row.element.path.join()} editor={editor} row={row} />
        ))}
        {rows.length === 0 && <Empty>Fix the error in the text to list its parts here.</Empty>}
        {rows.length === 1 && <Empty>There is nothing in it yet. Press + to add something.</Empty>}
      </div>
    </>
  );
}

/** The form of the selected element. */
export function Inspector({ editor }: { editor: XmlEditor }): VNode {
  const row = editor.selected.value;
  if (!row) return <Empty>Fix the error in the text to edit this file here.</Empty>;
  const values = valuesOf(row);
  const removeButton = (key: string): VNode | false =>
    key === 'topColor' &&
    key in values && (
      <IconButton
        icon="close"
        tooltip="Use one colour only"
        onClick={() => editor.edit(fieldEdit(row, key, undefined))}
      />
    );
  return (
    <>
      <div class="row xml-heading">
        <Icon name={row.icon} />
        <span class="grow">{row.label}</span>
      </div>
      <div class="scroll padded" key={row.element.path.join()}>
        {row.description && <p class="muted xml-description">{row.description}</p>}
        <Form
          schema={row.schema}
          values={[values]}
          extra={removeButton}
          onEdit={(key, update, phase) =>
            void editor.edit(fieldEdit(row, key, update(own(values, key))), phase)
          }
        />
      </div>
    </>
  );
}
