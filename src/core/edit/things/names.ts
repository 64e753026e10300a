import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { TableIndex } from '../../records/tableIndex';

const byName = new TableIndex<Entity>(({ name }) => (name ? [name] : []));

/** Gives names that no entity has, and never the same one twice: "Crate", "Crate 2", "Crate 3". */
export function uniqueNames(level: Level): (wanted: string) => string {
  const given = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, '');
    let name = wanted;
    while (given.has(name) || byName.find(level.entities, name).size > 0) {
      const number = (lastNumbers.get(stem) ?? 1) + 1;
      lastNumbers.set(stem, number);
      name = `${stem} ${number}`;
    }
    given.add(name);
    return name;
  };
}
