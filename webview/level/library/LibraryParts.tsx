import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { KIND_NAMES, type Definition, type DefinitionKind } from '../../../src/core/model/catalog';
import { Button, IconButton } from '../../controls/Button';
import type { MenuSections } from '../../controls/Menu';
import { Empty } from '../../controls/Section';
import { TextField } from '../../controls/TextField';
import { host } from '../../shell/host';

/** Runs one of the library's commands, as its tree does. */
const runLibraryCommand = (id: string, item?: Partial<Pick<Definition, 'kind' | 'name'>>): void =>
  host.tell('runCommand', `library.${id}`, item);

export const tooltipOf = ({ name, tags }: Definition): string =>
  tags.length > 0 ? `${name} (${tags.join(', ')})` : name;

export const editDefinition = ({ kind, name }: Pick<Definition, 'kind' | 'name'>): void =>
  runLibraryCommand('open', { kind, name });

export function definitionMenu({ kind, name }: Definition): MenuSections {
  const item = (label: string, id: string, icon?: string): MenuSections[0][0] => ({
    label,
    icon,
    run: () => runLibraryCommand(id, { kind, name }),
  });
  return [
    [item('Open editor.xml', 'open', 'edit'), item('Open engine.xml', 'openEngine', 'gear')],
    [
      item('Select Instances', 'selectInstances', 'target'),
      item('Replace Instances…', 'replaceInstances', 'replace-all'),
    ],
    [item('Duplicate…', 'duplicate'), item('Rename…', 'rename'), item('Delete…', 'delete')],
  ];
}

export function SearchRow({
  query,
  kind,
}: {
  query: Signal<string>;
  kind?: DefinitionKind;
}): VNode {
  return (
    <div class="row padded">
      <TextField
        label="Search the library"
        placeholder="Search names and tags"
        value={query.value}
        onInput={(text) => (query.value = text)}
      />
      <IconButton
        icon="file-add"
        tooltip="New from model or image files…"
        onClick={() => runLibraryCommand('newFromFiles', { kind })}
      />
    </div>
  );
}

/** What stands in for a list of definitions that is empty. */
export function NothingListed({ kind, query }: { kind: DefinitionKind; query: string }): VNode {
  if (query.trim() !== '')
    return (
      <Empty>
        No {KIND_NAMES[kind]} matches “{query}”.
      </Empty>
    );
  return (
    <Empty>
      This project has no {KIND_NAMES[kind]}s yet.
      <Button
        tooltip="Copy a set of trees, rocks and buildings into the project"
        onClick={() => runLibraryCommand('addStarterAssets')}
      >
        Add the starter assets
      </Button>
    </Empty>
  );
}
