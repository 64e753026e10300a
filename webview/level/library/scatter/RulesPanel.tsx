import type { VNode } from 'preact';
import { withoutScatterRule, withScatterRuleMoved } from '../../../../src/core/edit/scatter';
import { scatterRuleName, scatterRulesInOrder } from '../../../../src/core/model/level';
import { Icon, IconButton } from '../../../controls/Button';
import { pressable } from '../../../controls/keyboard';
import { Empty, Section } from '../../../controls/Section';
import { ActionButton } from '../../../shell/ActionButton';
import type { LevelEditor } from '../../editor';
import { RuleForm } from './RuleForm';
import { amountGrown, ruleChoiceOf } from './state';

function Tools({ editor, id }: { editor: LevelEditor; id?: string }): VNode {
  const rules = scatterRulesInOrder(editor.level);
  const place = rules.findIndex((rule) => rule.id === id);
  const mover = (way: string, when: string, steps: number): VNode => (
    <IconButton
      icon={`arrow-${way}`}
      name={`scatter.${when}`}
      tooltip={`Grow it ${when}. A rule keeps its spacing from those above it.`}
      disabled={!rules[place + steps] || place < 0}
      onClick={() =>
        editor.edit('Reorder scatter rules', (level) => withScatterRuleMoved(level, id!, steps))
      }
    />
  );
  return (
    <>
      {mover('up', 'earlier', -1)}
      {mover('down', 'later', 1)}
      <IconButton
        icon="trash"
        name="scatter.delete"
        tooltip="Delete the rule and its doodads"
        disabled={id === undefined}
        onClick={() =>
          editor.edit(`Delete the rule ${scatterRuleName(editor.level, id!)}`, (level) =>
            withoutScatterRule(level, id!),
          )
        }
      />
      <ActionButton id="scatter.add" />
    </>
  );
}

/** It follows a stroke, and is apart so that the form is not drawn again with it. */
function Amount({ editor, id }: { editor: LevelEditor; id: string }): VNode {
  return <>{amountGrown(editor.store.shown.value, id).toLocaleString('en-US')}</>;
}

/** The level's scatter rules in the order in which they grow, with the form of the chosen one. */
export function RulesPanel({ editor }: { editor: LevelEditor }): VNode {
  const choice = ruleChoiceOf(editor);
  const chosen = choice.id.value;
  return (
    <>
      <Section title="Scatter rules" tools={<Tools editor={editor} id={chosen} />}>
        <div class="paintables" role="listbox" aria-label="Scatter rules">
          {scatterRulesInOrder(editor.level).map(({ id, name, groundCover }) => (
            <div
              key={id}
              class="list-row"
              role="option"
              aria-label={`Rule ${name}`}
              aria-selected={id === chosen}
              {...pressable(() => choice.show(id))}
            >
              <Icon name="sparkle" />
              <span class="grow">{name}</span>
              <span class="detail">
                {groundCover ? 'ground cover' : <Amount editor={editor} id={id} />}
              </span>
            </div>
          ))}
        </div>
        {chosen === undefined && (
          <Empty>
            A rule covers the map from a group, and follows the land as you change it. Press + to
            add one.
          </Empty>
        )}
      </Section>
      {chosen !== undefined && <RuleForm key={chosen} editor={editor} id={chosen} />}
    </>
  );
}
