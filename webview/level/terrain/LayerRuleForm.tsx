import type { VNode } from 'preact';
import { withFields } from '../../../src/core/edit/terrain';
import { CONSTRAINT_RANGES, LayerRule } from '../../../src/core/model/terrain';
import { withoutDefaults } from '../../../src/core/records';
import { Button, IconButton } from '../../controls/Button';
import type { Phase } from '../../controls/editable';
import { openMenu } from '../../controls/Menu';
import type { LevelEditor } from '../editor';
import { MaskRoles } from './constraint';
import { RuleFields } from './RuleFields';

const USUAL_RULES: readonly [label: string, rule: LayerRule][] = [
  ['On steep ground', { minSlope: 35 }],
  ['By the water', { nearWater: 5 }],
  ['On high ground', { minHeight: 30 }],
  ['Everywhere', {}],
];

/** The rule that a layer follows where nothing is painted by hand, or a button that gives it one. */
export function LayerRuleForm({ editor, id }: { editor: LevelEditor; id: string }): VNode {
  const { rule } = editor.store.shown.value.layers.get(id) ?? {};
  const edit = (change: (old: LayerRule) => LayerRule | undefined, phase?: Phase): void =>
    editor.edit(
      "Edit a layer's rule",
      (level) => {
        const next = withoutDefaults(LayerRule, change(level.layers.get(id)!.rule ?? {}));
        return withFields(level, 'layers', id, { rule: next });
      },
      phase,
    );
  if (!rule) {
    const items = USUAL_RULES.map(([label, usual]) => ({ label, run: () => edit(() => usual) }));
    return (
      <Button
        name="layer.addRule"
        tooltip="Let the layer paint itself as the land changes, under what you paint by hand"
        onClick={({ currentTarget }) => openMenu(currentTarget as Element, [items])}
      >
        Follow a rule…
      </Button>
    );
  }
  return (
    <>
      <div class="row">
        <strong class="grow">Rule</strong>
        <IconButton
          icon="close"
          name="layer.removeRule"
          tooltip="Remove the rule. What is painted by hand stays."
          onClick={() => edit(() => undefined)}
        />
      </div>
      <MaskRoles
        editor={editor}
        owner="Rule"
        constraint={rule}
        onChange={(next) => edit(() => next)}
      />
      <RuleFields
        schema={LayerRule}
        rule={rule}
        only={[...CONSTRAINT_RANGES, 'water', 'nearWater', 'softness']}
        onEdit={edit}
      />
    </>
  );
}
