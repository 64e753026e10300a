import { Type } from '@sinclair/typebox';
import { round4 } from '../../core/base';
import { Vector3 } from '../../core/model/config';
import { doodadsSection, editedByHand, type Doodad } from '../../core/model/doodads';
import type { Level } from '../../core/model/level';
import type { Path } from '../../core/records';
import { cellIdAt, withDoodadsAdded, withDoodadsRemoved } from '../../core/scene/doodads';
import type { Draft } from './draft';
import type * as Api from './types';
import { checked, oneOrMany, wrongValue } from './values';

const NewDoodad = Type.Object({
  kind: Type.String({ minLength: 1 }),
  position: Vector3(),
  rotation: Type.Optional(Vector3()),
  scale: Type.Optional(Type.Number({ minimum: 0.0001 })),
});

const shown = ({ kind, x, y, z, pitch, yaw, roll, scale }: Doodad): Api.Doodad => ({
  kind,
  position: [x, y, z],
  rotation: [pitch, yaw, roll],
  scale,
});

function stored(given: Api.NewDoodad, at: Path): Doodad {
  const {
    kind,
    position,
    rotation = [0, 0, 0],
    scale = 1,
  } = checked<Api.NewDoodad>(NewDoodad, given, at);
  const [x, y, z, pitch, yaw, roll] = [...position, ...rotation].map(round4);
  if (!doodadsSection.ids!.pattern.test(cellIdAt(x, z)))
    throw wrongValue([...at, 'position'], 'This is too far from the origin.');
  return { kind, x, y, z, pitch, yaw, roll, scale: round4(scale), source: '' };
}

export function doodadMethods(draft: Draft): Api.Doodads {
  const without = (unwanted: (doodad: Doodad) => boolean): Level =>
    withDoodadsRemoved(
      draft.level,
      draft.level.doodads.sorted().map(([id]) => id),
      unwanted,
    );
  /** A callback may itself edit the level, and only the doodads are the business of this edit. */
  const keep = ({ doodads }: Level): void => void (draft.level = { ...draft.level, doodads });
  return draft.naming<Api.Doodads>({
    add(given) {
      const doodads = oneOrMany(given).map((each, index) => stored(each, ['doodads', index]));
      keep(withDoodadsAdded(draft.level, doodads));
    },

    find: (test = () => true) =>
      draft.level.doodads
        .sorted()
        .flatMap(([, cell]) => Array.from(cell, shown).filter((each) => test(each))),

    update(change) {
      const changed: Doodad[] = [];
      const rest = without((doodad) => {
        const fields = change(shown(doodad));
        if (!fields) return false;
        changed.push(editedByHand(doodad, stored({ ...shown(doodad), ...fields }, ['doodads'])));
        return true;
      });
      keep(withDoodadsAdded(rest, changed));
      return changed.length;
    },

    remove(test) {
      let removed = 0;
      keep(without((doodad) => test(shown(doodad)) && ++removed > 0));
      return removed;
    },
  });
}
