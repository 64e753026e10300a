import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findFiles, nameWithin } from '../../src/core/base';
import { foldersOf } from '../../src/core/model/config';
import { Dropdown } from '../controls/Choices';
import { shared, type WidgetProps } from '../controls/Form';
import { projectFiles } from '../shell/host';
import { catalog } from '../shell/view';

const SUFFIX = '.level.json';

/** Chooses one of the project's levels. */
export function LevelField({ label, values, onEdit }: WidgetProps): VNode {
  const [names, setNames] = useState<readonly string[]>([]);
  const { levels } = foldersOf(catalog.value.config);
  useEffect(() => {
    void findFiles(projectFiles, levels, SUFFIX).then((paths) =>
      setNames(paths.map((path) => nameWithin(levels, path, SUFFIX)!)),
    );
  }, [catalog.value]);
  const name = shared<string>(values.map((value) => value ?? ''));
  return (
    <Dropdown
      label={label}
      value={name}
      options={[...new Set(['', ...names, name ?? ''])].map((value) => ({
        value,
        label: value || 'None',
      }))}
      onEdit={(chosen) => onEdit(() => chosen || undefined, 'commit')}
    />
  );
}
