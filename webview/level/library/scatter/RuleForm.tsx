import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { withoutErasures, withScatterRule } from '../../../../src/core/edit/scatter';
import { erasureIdsOf, scatterRuleName } from '../../../../src/core/model/level';
import { ScatterRule } from '../../../../src/core/model/scatter';
import { CONSTRAINT_RANGES } from '../../../../src/core/model/terrain';
import { findScatterProblems } from '../../../../src/core/scene/scatter';
import { Button } from '../../../controls/Button';
import type { Phase } from '../../../controls/editable';
import { Section } from '../../../controls/Section';
import { act } from '../../../shell/view';
import type { LevelEditor } from '../../editor';
import { MaskRoles } from '../../terrain/constraint';
import { RuleFields } from '../../terrain/RuleFields';

/** All the settings of one scatter rule. */
export function RuleForm({ editor, id }: { editor: LevelEditor; id: string }): VNode | null {
  const { shown } = editor.store;
  // So that the form is not drawn again for each dab of a brush.
  const rule = useComputed(() => shown.value.scatterRules.get(id)).value;
  const problem = useComputed(
    () => findScatterProblems(shown.value).find(({ at }) => at.id === id)?.message,
  ).value;
  if (!rule) return null;
  const name = scatterRuleName(editor.level, id);
  const edit = (change: (old: ScatterRule) => ScatterRule, phase?: Phase): void =>
    editor.edit(
      `Edit the rule ${name}`,
      (level) => withScatterRule(level, id, change(level.scatterRules.get(id)!)),
      phase,
    );
  const fields = (...only: (keyof ScatterRule)[]): VNode => (
    <RuleFields schema={ScatterRule} rule={rule} only={only} onEdit={edit} />
  );
  return (
    <div class="scatter-rule">
      <div class="section-body">
        {problem && (
          <span class="fault" role="alert">
            {problem}
          </span>
        )}
        {fields('name', 'group', 'density', 'spacing', 'seed', 'groundCover')}
        {rule.groundCover && fields('drawDistance')}
        <div class="row wrap">
          <Button
            name="scatter.freeze"
            tooltip={
              rule.groundCover
                ? 'Ground cover is never stored'
                : 'Turn the rule into stored doodads, which no longer follow the land'
            }
            disabled={!!rule.groundCover || !!problem}
            onClick={() => act('scatter.freeze')}
          >
            Freeze
          </Button>
          <Button
            name="scatter.restore"
            tooltip="Let it grow again wherever it was erased"
            disabled={erasureIdsOf(editor.level, id).length === 0}
            onClick={() => editor.edit(`Restore ${name}`, (level) => withoutErasures(level, id))}
          >
            Restore erased
          </Button>
        </div>
      </div>
      <Section title="Where it grows">
        <MaskRoles
          editor={editor}
          owner="Rule"
          constraint={rule}
          onChange={(next) => edit(() => next)}
        />
        {fields(...CONSTRAINT_RANGES, 'water', 'layer', 'avoidLayer')}
      </Section>
      <Section title="Keeps clear of">
        {fields('waterDistance', 'roadDistance', 'rowDistance', 'buildingDistance')}
        {!rule.groundCover && fields('apartFrom')}
      </Section>
      <Section title="Clumps and edges">
        {fields('clumping', 'clumpSize', 'edgeWidth', 'edgeScale')}
      </Section>
      <Section title="How they stand" folded>
        {fields('align', 'sink', 'yaw', 'minScale', 'maxScale', 'tilt')}
      </Section>
    </div>
  );
}
