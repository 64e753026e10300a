import type { Placeable } from '../../../src/core/edit/prefabs';
import type { MenuSections } from '../../controls/Menu';
import { host } from '../../shell/host';

/** Runs one of the library's commands, as its tree does. */
export const runLibraryCommand = (id: string, item?: Partial<Placeable>): void =>
  host.tell('runCommand', `library.${id}`, item);

export const openAsset = ({ kind, name }: Placeable): void =>
  runLibraryCommand(kind === 'prefab' ? 'openPrefab' : 'open', { kind, name });

export const openPrefab = (name: string): void => openAsset({ kind: 'prefab', name });

export function assetMenu({ kind, name }: Placeable): MenuSections {
  const item = (label: string, id: string, icon?: string): MenuSections[0][0] => ({
    label,
    icon,
    run: () => runLibraryCommand(id, { kind, name }),
  });
  if (kind === 'prefab')
    return [
      [
        item('Open Prefab', 'openPrefab', 'edit'),
        item('Select Instances', 'selectPrefabInstances', 'target'),
      ],
    ];
  return [
    [item('Open editor.xml', 'open', 'edit'), item('Open engine.xml', 'openEngine', 'gear')],
    [
      item('Select Instances', 'selectInstances', 'target'),
      item('Replace Instances…', 'replaceInstances', 'replace-all'),
    ],
    [item('Duplicate…', 'duplicate'), item('Rename…', 'rename'), item('Delete…', 'delete')],
  ];
}
