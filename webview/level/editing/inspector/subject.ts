import type { VNode } from 'preact';
import { withEntities } from '../../../../src/core/model/level';
import type { Entity } from '../../../../src/core/model/components';
import { describeThings, entityThing } from '../../../../src/core/edit/things';
import type { Path } from '../../../../src/core/records';
import type { Phase } from '../../../controls/editable';
import type { LevelEditor } from '../../editor';
import { overrideMark } from './overrideMark';

/** The entities that the inspector edits together. */
export interface Subject {
  readonly ids: readonly string[];
  readonly entities: readonly Entity[];
  /** "North gate", or "3 things". */
  readonly name: string;
  /** The mark for a field that is overridden, if they are parts of prefab instances. */
  markOf(field: Path): VNode | undefined;
  /** The step is named by `phrase` and the subject: "Set speed of" Guard. */
  edit(phrase: string, change: (entity: Entity) => Entity, phase?: Phase): void;
}

export function subjectOf(
  editor: LevelEditor,
  ids: readonly string[],
  entities: readonly Entity[],
): Subject {
  const name = describeThings(editor.level, ids.map(entityThing));
  return {
    ids,
    entities,
    name,
    markOf: (field) => overrideMark(editor.level, ids, field),
    edit: (phrase, change, phase) =>
      editor.edit(
        `${phrase} ${name}`,
        (level) =>
          withEntities(
            level,
            ids
              .filter((id) => level.entities.has(id))
              .map((id) => [id, change(level.entities.get(id)!)]),
          ),
        phase,
      ),
  };
}
