import { computed, effect, signal } from '@preact/signals';
import type { DiffEntry } from '../../../src/core/review/diff';
import {
  itemExists,
  itemOf,
  itemsOf,
  type Item,
  type ItemTable,
} from '../../../src/core/edit/nodes';
import type { NodeDoc } from '../../../src/core/model/nodes';
import { capitalised } from '../../../src/core/base';
import { VERB_ICONS } from '../../review/ChangeList';
import { startReview } from '../../review/review';
import type { Highlight } from '../../review/stage';
import type { Camera } from '../editor';
import type { Feature, Mark } from '../feature';

const itemsIn = ({ table, ids }: DiffEntry): Item[] => itemsOf(ids.map((id) => ({ table, id })));

/** What stands for an entry on the canvas. A wire that is not there is shown by its two nodes. */
function placesOf({ comparison, entries, shown }: Highlight<NodeDoc>): Item[] {
  const ends = (id: string): Item[] =>
    [comparison.before, comparison.after]
      .flatMap(({ wires }) => wires.get(id) ?? [])
      .flatMap(({ from, to }) => [itemOf('nodes', from), itemOf('nodes', to)]);
  return entries
    .flatMap((entry) => (entry.table === 'wires' ? entry.ids.flatMap(ends) : itemsIn(entry)))
    .filter((item) => itemExists(comparison[shown], item));
}

function markOf({ isConflict }: Highlight<NodeDoc>, { verb, text }: DiffEntry): Mark {
  const badge = isConflict
    ? { icon: 'git-merge', tooltip: 'The two sides of a merge disagree about this.' }
    : { icon: VERB_ICONS[verb], tooltip: capitalised(text) };
  return {
    className: `review-${isConflict ? 'ours' : verb}`,
    badges: [{ ...badge, color: 'var(--halo)' }],
  };
}

export const review: Feature = (editor) => {
  /** The canvas may not be ready when the first conflict or camera move comes. */
  const move = signal<((camera: Camera) => void) | undefined>(undefined);
  effect(() => {
    const [camera, next] = [editor.camera.value, move.value];
    if (camera && next) queueMicrotask(() => next(camera));
  });

  const { highlight, ...parts } = startReview<NodeDoc>({
    format: editor.format,
    store: editor.store,
    layout: editor.layout,
    camera: computed(() => editor.camera.value?.viewport.value),
    setCamera: (viewport) => (move.value = (camera) => camera.setViewport(viewport as never)),
    commit: (change) => editor.commit(change),
    flyTo(target) {
      const items = placesOf(target);
      if (items.length > 0) move.value = (camera) => camera.frame(items);
    },
  });

  const marks = computed(() => {
    const shown = highlight.value;
    return new Map(
      shown?.entries.flatMap((entry) => itemsIn(entry).map((item) => [item, markOf(shown, entry)])),
    );
  });
  const markIn = (table: ItemTable) => (id: string) => marks.value.get(itemOf(table, id));
  return {
    ...parts,
    markNode: markIn('nodes'),
    markWire: markIn('wires'),
    markComment: markIn('comments'),
  };
};
