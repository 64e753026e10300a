import type { Level } from '../../model/level/level';

/** Gives names that no entity has, and never the same one twice: "Crate", "Crate 2", "Crate 3". */
export function uniqueNames(level: Level): (wanted: string) => string {
  const taken = new Set([...level.entities].map(([, { name }]) => name));
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, '');
    let name = wanted;
    while (taken.has(name)) {
      const number = (lastNumbers.get(stem) ?? 1) + 1;
      lastNumbers.set(stem, number);
      name = `${stem} ${number}`;
    }
    taken.add(name);
    return name;
  };
}
