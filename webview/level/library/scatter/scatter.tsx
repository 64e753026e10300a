import type { VNode } from 'preact';
import { InputError } from '../../../../src/core/base';
import { doodadIds, ruleOfDoodad } from '../../../../src/core/edit/things';
import { scatterRuleName } from '../../../../src/core/model/level';
import { Link } from '../../../controls/Button';
import type { LevelEditor } from '../../editor';
import type { Feature } from '../../feature';
import { chosenGroup, DOODADS_MODE, paintingOf } from '../toolState';
import { constraintOf } from '../../terrain/constraint';
import { RulesPanel } from './RulesPanel';
import { addRule, freezeRule, ruleChoiceOf, RULES_PANEL } from './state';
import './scatter.css';

/** Where a new rule grows, unless the tool's constraint says otherwise. */
const USUAL = { maxSlope: 35, water: 'out' } as const;

function GrownNote({ editor }: { editor: LevelEditor }): VNode | null {
  const rule = doodadIds(editor.selection.value).map(ruleOfDoodad).find(Boolean);
  if (rule === undefined) return null;
  return (
    <div class="scatter-note muted">
      Grown by the rule{' '}
      <Link onClick={() => ruleChoiceOf(editor).show(rule)}>
        {scatterRuleName(editor.level, rule)}
      </Link>
      . Once you change it, it is stored and stays as you left it.
    </div>
  );
}

/** The list of scatter rules, and the commands that add and freeze one. */
export const scatterRules: Feature = (editor) => ({
  actions: {
    'scatter.add'() {
      const constraint = constraintOf(editor).value;
      addRule(editor, {
        ...(constraint.minSlope === undefined ? USUAL : { water: USUAL.water }),
        ...paintingOf(editor).planting.value,
        ...constraint,
        group: chosenGroup(editor),
      });
    },
    'scatter.freeze'() {
      const id = ruleChoiceOf(editor).id.value;
      if (id === undefined) throw new InputError('This level has no scatter rule.');
      freezeRule(editor, id);
    },
  },
  panels: [
    {
      title: RULES_PANEL,
      View: () => <RulesPanel editor={editor} />,
      isShown: () => editor.mode.value === DOODADS_MODE || editor.level.scatterRules.size > 0,
    },
  ],
  SelectionNotes: () => <GrownNote editor={editor} />,
});
