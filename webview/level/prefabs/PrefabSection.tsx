import type { VNode } from 'preact';
import { count, isIdPath } from '../../../src/core/base';
import { instanceAt } from '../../../src/core/edit/prefabs';
import { entityThing } from '../../../src/core/edit/things';
import { sizeOfPrefab } from '../../../src/core/model/catalog';
import { nameOf } from '../../../src/core/model/level';
import { ActionButton, actionTooltip } from '../../shell/ActionButton';
import { act, catalog } from '../../shell/view';
import { Button, Icon, IconButton } from '../../controls/Button';
import { Field } from '../../controls/Form';
import { Section } from '../../controls/Section';
import type { InspectorProps } from '../editing/thingView';
import { LevelEditor } from '../editor';
import { describeDeviation, deviationsAt, type Deviation } from './overrideEdits';

/** More would push the rest of the inspector out of sight. Selecting a part shows its own. */
const MAX_LISTED = 30;

interface DeviationProps {
  readonly deviations: readonly Deviation[];
  readonly name: string;
}

const ApplyAndRevert = ({ deviations, name }: DeviationProps): VNode => (
  <>
    <IconButton
      icon="arrow-up"
      name={`apply-${name}`}
      tooltip="Apply to the prefab, for every instance"
      onClick={() => act('prefab.applyAll', deviations)}
    />
    <IconButton
      icon="discard"
      name={`revert-${name}`}
      tooltip="Revert to the prefab"
      onClick={() => act('prefab.revertAll', deviations)}
    />
  </>
);

function DeviationRow({ editor, deviation }: { editor: LevelEditor; deviation: Deviation }): VNode {
  const [subject, what] = describeDeviation(editor.level, deviation);
  const id = 'added' in deviation ? deviation.added : deviation.part;
  return (
    <div class="row deviation">
      <button
        class="reference grow"
        title={`${subject}: ${what}`}
        disabled={!editor.level.entities.has(id)}
        onClick={() => editor.select([entityThing(id)])}
      >
        {subject} <span class="muted">{what}</span>
      </button>
      <ApplyAndRevert deviations={[deviation]} name={`${subject} ${what}`} />
    </div>
  );
}

/** For an instance or a part of one: its prefab, and how it differs from that. */
export function PrefabSection({ editor, ids }: InspectorProps): VNode | null {
  const [{ level }, [id]] = [editor, ids];
  const instance = instanceAt(level, id);
  if (instance === undefined || ids.length > 1) return null;
  const name = level.entities.get(instance)!.prefab!;
  const size = sizeOfPrefab(catalog.value.prefabs, name);
  const problem = size ? size.problem : 'The project has no such prefab. Its overrides are kept.';
  const deviations = deviationsAt(level, id);
  const button = (action: string, label: string): VNode => (
    <Button
      name={action}
      tooltip={actionTooltip(action)}
      disabled={!size && action !== 'replaceWith'}
      onClick={() => act(action)}
    >
      {label}
    </Button>
  );
  return (
    <Section title={instance === id ? 'Prefab instance' : `Part of ${nameOf(level, instance)}`}>
      <Field label="Prefab" tooltip="The level file that this is an instance of.">
        <Icon name="symbol-structure" />
        <span class={`grow selectable ${problem ? 'missing' : ''}`}>{name}</span>
        <ActionButton id="prefab.open" disabled={!size} />
      </Field>
      {problem && <span class="muted">{problem}</span>}
      <div class="row wrap">
        {button('prefab.editInPlace', 'Edit in Place')}
        {!isIdPath(id) && button('prefab.unpack', 'Unpack')}
        {!isIdPath(id) && button('replaceWith', 'Replace')}
      </div>
      {deviations.length > 1 && (
        <div class="row">
          <span class="grow muted">{count(deviations.length, 'override')}</span>
          <ApplyAndRevert deviations={deviations} name="all" />
        </div>
      )}
      {deviations.slice(0, MAX_LISTED).map((deviation) => (
        <DeviationRow key={JSON.stringify(deviation)} {...{ editor, deviation }} />
      ))}
    </Section>
  );
}
