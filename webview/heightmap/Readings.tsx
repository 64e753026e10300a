import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf, type Guess, type Heightmap } from '../../src/core/io/heightmaps';
import { Relief } from './Relief';

const THUMBNAIL_SIDE = 160;

/** A shaded map of each way to read the file, to choose from. */
export function Readings({
  guess,
  current,
  choose,
}: {
  guess: Guess;
  current?: Heightmap;
  choose(heightmap: Heightmap): void;
}): VNode {
  const all = useMemo(
    () => [
      { label: labelOf(guess.likeliest), heightmap: guess.likeliest },
      ...guess.others.map(({ label, open }) => ({ label, heightmap: open() })),
    ],
    [guess],
  );
  return (
    <div class="import-readings" role="group" aria-label="Ways to read the file">
      {all.map(({ label, heightmap }) => (
        <button key={label} aria-pressed={heightmap === current} onClick={() => choose(heightmap)}>
          <Relief heightmap={heightmap} side={THUMBNAIL_SIDE} />
          {label}
        </button>
      ))}
    </div>
  );
}
