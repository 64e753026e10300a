import type { VNode } from 'preact';
import { isIdPath } from '../../../../src/core/base';
import { overridesAt } from '../../../../src/core/edit/prefabs';
import type { Level } from '../../../../src/core/model/level';
import { sameValue, type Path } from '../../../../src/core/records';
import { IconButton } from '../../../controls/Button';
import { act } from '../../../shell/view';

/** The mark beside a field that some of these parts override. */
export function overrideMark(level: Level, ids: readonly string[], field: Path): VNode | undefined {
  const deviations = ids
    .filter(isIdPath)
    .flatMap((id) =>
      overridesAt(level, id).filter((ref) => ref.part === id && sameValue(ref.field, field)),
    );
  if (deviations.length === 0) return undefined;
  return (
    <span class="override">
      <IconButton
        icon="discard"
        name={`revert-${field.at(-1)}`}
        tooltip="Overridden. Revert to the prefab's value"
        onClick={() => act('prefab.revertAll', deviations)}
      />
    </span>
  );
}
