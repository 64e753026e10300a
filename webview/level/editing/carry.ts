import { batch } from '@preact/signals';
import { duplicate, transform } from '../../../src/core/edit/selection';
import type { Level } from '../../../src/core/model/level';
import { entityIds, kindOf, type Moves, type Thing } from '../../../src/core/edit/things';
import type { Transform } from '../../../src/core/base';
import { diffDocs } from '../../../src/core/records';
import type { Gesture } from '../../../src/core/edit/tools';
import type { LevelEditor } from '../editor';
import { middleOf } from '../../../src/core/edit/kits';
import { kitOf } from './kitState';
import { selectionAfter } from './commands';
import { stateOf } from './state';

/** A drag of the selection, or of a copy of it. */
export interface Carry extends Gesture<Transform> {
  /** As they are before they move. */
  readonly level: Level;
  readonly things: readonly Thing[];
}

/** A drag of more entities than this is only sketched, so the inspector shows it when it ends. */
const MAX_DRAFTED = 50;

interface CarryOptions {
  readonly verb: string;
  readonly copies: boolean;
  readonly pivotOnGround?: boolean;
}

/** Fixes the selection to a pivot that starts at `start`. It ends as one undo step. */
export function carry(
  editor: LevelEditor,
  start: Transform,
  { verb, copies, pivotOnGround }: CarryOptions,
): Carry {
  const state = stateOf(editor);
  const context = editor.toolContext();
  const { level, things } = copies
    ? duplicate(context.level, state.editable, context.catalog, [0, 0, 0])
    : { level: context.level, things: state.editable };
  const { pivot, followsGround } = state.options.value;
  const changeNames = things.some((thing) => kindOf(thing).idAfterMove);
  const isLarge = entityIds(things).length > MAX_DRAFTED;
  const kit = kitOf(editor);
  const from = copies ? middleOf(level, things) : undefined;
  let draft = level;

  state.dragged.value = things;
  const gesture = transform.begin(
    {
      ...context,
      level,
      preview: (next) => context.preview(next && (draft = next)),
      commit: ({ label }) => {
        if (from) kit.lastCopy.value = { things: state.dragged.value!, from };
        editor.commit(diffDocs(label, context.level, draft), state.dragged.value);
      },
    },
    {
      things,
      verb: copies ? 'Duplicate' : verb,
      individually: pivot === 'eachOrigin',
      followsGround: followsGround || pivotOnGround,
      pivotOnGround,
      sketch: isLarge ? (worlds) => (state.sketch.value = worlds) : undefined,
      onMove(moves: Moves) {
        if (changeNames) state.dragged.value = selectionAfter({ level }, things, moves);
      },
    },
    start,
  );
  const finishing = (finish: () => void) => (): void =>
    batch(() => {
      finish();
      state.sketch.value = new Map();
      state.dragged.value = state.readout.value = kit.joint.value = undefined;
    });
  return {
    level,
    things,
    update: (pivot) => batch(() => gesture.update(pivot)),
    end: finishing(gesture.end),
    cancel: finishing(gesture.cancel),
  };
}
