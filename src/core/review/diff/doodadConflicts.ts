import { InputError } from '../../base/errors';
import { baseName } from '../../base/paths';
import { count } from '../../base/words';
import type { Doodad, DoodadCell } from '../../model/doodads/cell';
import { groupName } from '../../model/level/doodadGroups';
import { levelFormat, type Level } from '../../model/level/level';
import type { Conflict } from '../../records/conflicts';
import { FILL } from '../merge/mergeDoodads';
import { packedValues } from '../merge/resolve';
import { mapSides, mapThree, type Side } from '../merge/sides';
import { amountText, listText, placeText, pluralOf } from './phrases';

/** One doodad that was changed two ways, many that were replaced and erased, or a fill made twice. */
export function wordDoodads(
  level: Level,
  conflicts: readonly Conflict[],
): Record<'title' | Side, string> {
  const cells = conflicts.map((conflict) => packedValues<DoodadCell>(levelFormat, conflict));
  const doodads = mapThree(cells[0], (_, version) =>
    cells.flatMap((each) => [...(each[version] ?? [])]),
  );
  const { decision } = conflicts[0];
  if (decision?.startsWith(FILL)) {
    return {
      title: `doodad group ${groupName(level, decision.slice(FILL.length))}: both sides filled the same ground`,
      ...mapSides(
        (side) =>
          `${side === 'ours' ? 'our' : 'their'} fill, of ${count(doodads[side].length, 'doodad')}`,
      ),
    };
  }
  const [base] = doodads.base;
  const subject = base ?? doodads.ours[0];
  if (!subject) throw new InputError('The conflict does not say which doodad it is about.');
  const [noun, place] = [baseName(subject.kind), placeText(subject.x, subject.z)];
  const { length } = doodads.base;
  return {
    title:
      length > 1
        ? `${count(length, noun, pluralOf(noun))}, one at ${place}`
        : `${subject.kind} at ${place}`,
    ...mapSides((side) => fateOf(base, doodads[side][0])),
  };
}

function fateOf(base: Doodad | undefined, doodad: Doodad | undefined): string {
  if (!doodad) return 'deleted';
  const place = `(${amountText(doodad.x)}, ${amountText(doodad.z)})`;
  if (!base) return `placed at ${place}`;
  const differsIn = (...fields: (keyof Doodad)[]): boolean =>
    fields.some((field) => doodad[field] !== base[field]);
  const deeds = [
    differsIn('kind') && `replaced by ${doodad.kind}`,
    differsIn('x', 'z') && `moved to ${place}`,
    differsIn('y') && `put ${amountText(doodad.y)} m above the ground`,
    differsIn('yaw') && `turned to ${amountText(doodad.yaw)}°`,
    differsIn('pitch', 'roll') && 'tilted',
    differsIn('scale') && `scaled to ${amountText(doodad.scale)}`,
  ];
  return listText(deeds.filter((deed) => deed !== false)) || 'kept';
}
