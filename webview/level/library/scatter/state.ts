import { computed } from '@preact/signals';
import { count, memoized } from '../../../../src/core/base';
import { withNewScatterRule, withScatterRuleFrozen } from '../../../../src/core/edit/scatter';
import { scatterRuleName, scatterRulesInOrder, type Level } from '../../../../src/core/model/level';
import type { ScatterRule } from '../../../../src/core/model/scatter';
import { diffDocs } from '../../../../src/core/records';
import { ruleCellsOf } from '../../../../src/core/scene/scatter';
import { log } from '../../../shell/log';
import { remembered } from '../../../shell/view';
import type { LevelEditor } from '../../editor';

export const RULES_PANEL = 'Rules';

/** The rule whose form is open. */
export const ruleChoiceOf = memoized((editor: LevelEditor) => {
  const chosen = remembered('scatterRule', '');
  return {
    id: computed((): string | undefined =>
      editor.level.scatterRules.has(chosen.value)
        ? chosen.value
        : scatterRulesInOrder(editor.level)[0]?.id,
    ),
    show(id: string): void {
      chosen.value = id;
      editor.showPanel(RULES_PANEL);
    },
  };
});

export const amountGrown = (level: Level, rule: string): number =>
  ruleCellsOf(level, rule).reduce((sum, { size }) => sum + size, 0);

export function addRule(editor: LevelEditor, fields: ScatterRule): void {
  const { level, id } = withNewScatterRule(editor.level, fields);
  if (editor.commit(diffDocs('Add a scatter rule', editor.level, level)))
    ruleChoiceOf(editor).show(id);
}

export function freezeRule(editor: LevelEditor, id: string): void {
  const { level } = editor;
  const name = scatterRuleName(level, id);
  if (editor.commit(diffDocs(`Freeze ${name}`, level, withScatterRuleFrozen(level, id))))
    log('success', `${name} is now ${count(amountGrown(level, id), 'stored doodad')}.`);
}
