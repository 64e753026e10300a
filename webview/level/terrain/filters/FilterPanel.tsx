import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { filters } from '../../../../src/core/registry';
import { gridOf } from '../../../../src/core/model/heightfield';
import { Button, Link } from '../../../controls/Button';
import { Checkbox } from '../../../controls/Choices';
import { Section } from '../../../controls/Section';
import type { LevelEditor } from '../../editor';
import { AddTerrain } from '../BrushPanel';
import { ConstraintForm } from '../constraint';
import { openFilter } from '../openFilter';
import { ParamsForm } from '../ParamsForm';
import { registryOf } from '../../../../src/core/model/config';
import { catalog } from '../../../shell/view';
import type { FilterSession } from './filterSession';

export function FilterList({ editor }: { editor: LevelEditor }): VNode {
  const hasTerrain = gridOf(editor.level) !== undefined;
  return (
    <>
      {!hasTerrain && <AddTerrain editor={editor} />}
      {[...filters(registryOf(catalog.value.config)).values()].map(
        ({ id, title, description, withoutTerrain }) => (
          <button
            key={id}
            class="filter-entry"
            data-name={`filter.${id}`}
            title={`Preview ${title}`}
            disabled={!hasTerrain && !withoutTerrain}
            onClick={() => openFilter(editor, id)}
          >
            <strong>{title}</strong>
            <span class="muted">{description}</span>
          </button>
        ),
      )}
    </>
  );
}

interface FormProps {
  readonly editor: LevelEditor;
  readonly session: FilterSession;
  readonly previewing: Signal<boolean>;
  close(): void;
}

function Status({ session, previewing }: FormProps): VNode {
  const status = session.status.value;
  switch (status.phase) {
    case 'running':
      return (
        <progress key={status.share === undefined} aria-label="Progress" value={status.share} />
      );
    case 'ready':
      return status.unchanged ? (
        <span class="muted">With these settings it changes nothing.</span>
      ) : (
        <Checkbox label="Preview" value={previewing.value} onEdit={(on) => (previewing.value = on)}>
          Show the preview
        </Checkbox>
      );
    case 'blocked': {
      const { message, smaller } = status;
      return (
        <span role="alert">
          {message}{' '}
          {smaller && (
            <Link onClick={() => (session.params.value = smaller.params)}>Use {smaller.offer}</Link>
          )}
        </span>
      );
    }
    case 'failed':
      return (
        <span class="fault" role="alert">
          {status.message} <Link onClick={() => session.runAgain()}>Try again</Link>
        </span>
      );
  }
}

/** Apart from the form, so that progress does not redraw the fields. */
function Footer(props: FormProps): VNode {
  const { session, close } = props;
  const { phase } = session.status.value;
  return (
    <div class="filter-footer" data-phase={phase}>
      <Status {...props} />
      <div class="row">
        <Button
          primary
          name="filter.apply"
          tooltip="Change the level, as one undo step (Enter)"
          disabled={phase === 'blocked' || phase === 'failed' || session.applying.value}
          onClick={() => session.apply()}
        >
          {session.applying.value ? 'Applying…' : 'Apply'}
        </Button>
        <Button name="filter.cancel" tooltip="Leave the level as it is (Esc)" onClick={close}>
          Cancel
        </Button>
      </div>
    </div>
  );
}

export function FilterForm(props: FormProps): VNode {
  const { filter, params } = props.session;
  return (
    <>
      <div class="scroll">
        <Section title={filter.title}>
          <span class="muted filter-about">{filter.description}</span>
          <ParamsForm
            key={filter.id}
            schema={filter.params}
            params={params.value}
            onChange={(next) => (params.value = next)}
          />
        </Section>
        {!filter.unconstrained && <ConstraintForm editor={props.editor} />}
      </div>
      <Footer {...props} />
    </>
  );
}
