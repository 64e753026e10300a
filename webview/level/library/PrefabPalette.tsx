import { Section } from '../../controls/Section';
import type { VNode } from 'preact';
import { foldName } from '../../../src/core/base';
import { placeablePrefabs } from '../../../src/core/edit/prefabs';
import { sizeOfPrefab } from '../../../src/core/model/catalog';
import type { MenuSections } from '../../controls/menuItems';
import { catalog } from '../../shell/view';
import { host } from '../../shell/host';
import { LevelEditor } from '../editor';
import { Tile } from './Tile';

export const openPrefab = (name: string): void =>
  host.tell('runCommand', 'library.openPrefab', { name });

const menuOf = (name: string): MenuSections => [
  [
    { label: 'Open Prefab', icon: 'edit', run: () => openPrefab(name) },
    {
      label: 'Select Instances',
      icon: 'target',
      run: () => host.tell('runCommand', 'library.selectPrefabInstances', { name }),
    },
  ],
];

/** The Place tool's prefabs. It is left out while there are none. */
export function PrefabPalette({
  editor,
  query,
}: {
  editor: LevelEditor;
  query: string;
}): VNode | null {
  const words = foldName(query).split(/[\s,]+/);
  const names = placeablePrefabs(catalog.value, editor.prefab).filter((name) =>
    words.every((word) => foldName(name).includes(word)),
  );
  if (names.length === 0) return null;
  return (
    <Section title="Prefabs">
      <div class="tiles" role="listbox" aria-label="Prefabs">
        {names.map((name) => (
          <Tile
            key={name}
            {...{ editor, name }}
            kind="prefab"
            tooltip={sizeOfPrefab(catalog.value.prefabs, name)?.problem ?? name}
            menu={() => menuOf(name)}
            onOpen={() => openPrefab(name)}
          />
        ))}
      </div>
    </Section>
  );
}
