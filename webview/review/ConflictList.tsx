import type { VNode } from 'preact';
import { capitalised, messageOf } from '../../src/core/base';
import type { Decision } from '../../src/core/review/diff';
import { SIDES, type Choice } from '../../src/core/review/merge';
import type { Doc } from '../../src/core/records';
import { Button, Icon, IconButton } from '../controls/Button';
import { listKeys } from '../controls/keyboard';
import { Empty } from '../controls/Section';
import { VirtualList } from '../controls/VirtualList';
import { log } from '../shell/log';
import type { Conflicts } from './conflicts';
import { describeSide, mergeSides, withAuthor } from './sides';

const ROW_HEIGHT = 52;

const labelOf = (choice: Choice): string =>
  choice === 'both' ? 'Both' : mergeSides.value[choice].name;

const tooltipOf = (choice: Choice): string =>
  choice === 'both'
    ? 'Add up what both sides did to the ground'
    : `Take this from ${describeSide(mergeSides.value[choice])}`;

interface Props<D extends Doc> {
  readonly conflicts: Conflicts<D>;
}

function Choices<D extends Doc>({ conflicts, decision }: Props<D> & { decision: Decision }): VNode {
  const choices: readonly Choice[] = decision.canTakeBoth ? [...SIDES, 'both'] : SIDES;
  return (
    <div
      class="row"
      onPointerLeave={() => conflicts.preview(decision)}
      onClick={(event) => event.stopPropagation()}
    >
      {choices.map((choice) => (
        <span key={choice} class="row" onPointerEnter={() => conflicts.preview(decision, choice)}>
          <Button
            name={choice}
            tooltip={tooltipOf(choice)}
            onClick={() => conflicts.resolve([decision], choice)}
          >
            <span class={`review-side review-name review-${choice}`}>{labelOf(choice)}</span>
          </Button>
        </span>
      ))}
    </div>
  );
}

export function ConflictList<D extends Doc>({ conflicts }: Props<D>): VNode {
  const decisions = conflicts.decisions.value;
  const chosen = conflicts.chosenIndex.value;
  if (decisions.length === 0) {
    const finish = (): Promise<void> =>
      conflicts.finish().catch((error) => log('error', messageOf(error)));
    return (
      <Empty>
        No conflicts are left.
        <Button
          primary
          name="finishMerge"
          tooltip="Save the file, and mark it as resolved in Git"
          onClick={finish}
        >
          Save and Mark Resolved
        </Button>
      </Empty>
    );
  }
  const row = (index: number): VNode => {
    const decision = decisions[index];
    return (
      <div
        key={decision.ids[0]}
        class="list-row review-conflict"
        style={{ height: `${ROW_HEIGHT}px` }}
        role="option"
        aria-selected={index === chosen}
        onClick={() => conflicts.choose(index)}
      >
        <div class="row">
          <Icon name="git-merge" />
          <span class="grow">{capitalised(decision.title)}</span>
          <Choices conflicts={conflicts} decision={decision} />
        </div>
        <div class="row">
          {SIDES.map((side) => (
            <span key={side} class={`grow review-side review-${side}`} title={decision[side]}>
              <b>{withAuthor(mergeSides.value[side])}</b> {decision[side]}
            </span>
          ))}
        </div>
      </div>
    );
  };
  return (
    <>
      <div class="row review-header">
        <span class="grow muted">
          {mergeSides.value.title && <b>{mergeSides.value.title}. </b>}Point at a choice to see its
          result.
        </span>
        {SIDES.map((side) => (
          <IconButton
            key={side}
            icon="check-all"
            label={`All from ${labelOf(side)}`}
            name={`all-${side}`}
            tooltip={`Take everything from ${describeSide(mergeSides.value[side])}`}
            onClick={() => conflicts.resolve(decisions, side)}
          />
        ))}
      </div>
      <VirtualList
        label="Conflicts"
        count={decisions.length}
        rowHeight={ROW_HEIGHT}
        focus={chosen}
        row={row}
        onKeyDown={listKeys({
          count: decisions.length,
          current: chosen,
          choose: (index) => conflicts.choose(index),
        })}
      />
    </>
  );
}
