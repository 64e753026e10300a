import type { VNode } from 'preact';
import type { ListedProblem } from '../../../src/core/review/language';
import { describeThings, thingExists } from '../../../src/core/edit/things';
import { count } from '../../../src/core/base';
import { Icon, IconButton, Link } from '../../controls/Button';
import { listKeys } from '../../controls/keyboard';
import { openMenu } from '../../controls/Menu';
import { Empty, Section } from '../../controls/Section';
import { VirtualList } from '../../controls/VirtualList';
import { ActionButton } from '../../shell/ActionButton';
import { applyFix, showProblemInText, type Problems } from './state';

/** The inspector is for the selection's fields, so it shows only a few of its problems. */
const MAX_IN_INSPECTOR = 4;

function ProblemRow({ state, problem }: { state: Problems; problem: ListedProblem }): VNode {
  const { severity, message, code, thing, position, fixes, ignore, key } = problem;
  const { level } = state.editor;
  const subject = thing && thingExists(level, thing) ? describeThings(level, [thing]) : '';
  const items = fixes.concat(ignore ?? []).map((label) => ({
    label,
    icon: label === ignore ? 'comment' : 'lightbulb',
    run: () => applyFix(problem, label),
  }));
  return (
    <div
      class={`list-row problem-row ${severity}`}
      role="option"
      aria-selected={key === state.current.value}
      title={`${message} [${code}]`}
      onClick={() => state.goTo(problem)}
      onDblClick={() => showProblemInText(problem)}
    >
      <Icon name={severity} />
      <span class="grow">
        {message}{' '}
        <span class="problem-place">
          {[subject, `line ${position.line + 1}`].filter(Boolean).join(', ')}
        </span>
      </span>
      <span class="row" onClick={(event) => event.stopPropagation()}>
        {items.length > 0 && (
          <IconButton
            icon="lightbulb"
            name="problem.fix"
            tooltip="Quick fixes"
            onClick={({ currentTarget }) => openMenu(currentTarget as Element, [items])}
          />
        )}
        <IconButton
          icon="go-to-file"
          name="problem.text"
          tooltip="Show in Text"
          onClick={() => showProblemInText(problem)}
        />
      </span>
    </div>
  );
}

export function ProblemsDrawer({ state }: { state: Problems }): VNode {
  const [list, problems] = [state.list.value, state.sorted.value];
  if (!list)
    return (
      <Empty>
        Problems are listed here once the level has been checked. Versions from Git are not checked.
      </Empty>
    );
  if (problems.length === 0)
    return <Empty>No problems. The level is checked again after every edit.</Empty>;
  const current = problems.findIndex(({ key }) => key === state.current.value);
  const capped =
    state.total.value > problems.length ? ` The first ${problems.length} are listed.` : '';
  return (
    <div class="problems">
      <div class="row problems-summary">
        <span class="grow">
          {count(list.errors, 'error')}, {count(list.warnings, 'warning')}.{capped}
        </span>
        <ActionButton id="problems.next" />
        <ActionButton id="problems.marks" pressed={state.areMarked.value} />
      </div>
      <VirtualList
        label="Problems"
        count={problems.length}
        focus={current}
        onKeyDown={listKeys({
          count: problems.length,
          current,
          choose: (index) => state.goTo(problems[index]),
          open: (index) => showProblemInText(problems[index]),
        })}
        row={(index) => <ProblemRow key={index} state={state} problem={problems[index]} />}
      />
    </div>
  );
}

export function SelectionProblems({ state }: { state: Problems }): VNode | null {
  const selection = new Set(state.editor.selection.value);
  const problems = state.sorted.value.filter(({ thing }) => thing && selection.has(thing));
  if (problems.length === 0) return null;
  return (
    <Section title={count(problems.length, 'problem')}>
      {problems.slice(0, MAX_IN_INSPECTOR).map((problem) => (
        <div key={problem.key} class={`problem-note ${problem.severity}`}>
          <Icon name={problem.severity} />
          <div>
            <span>{problem.message}</span>
            {problem.fixes.map((label) => (
              <Link key={label} onClick={() => applyFix(problem, label)}>
                {label}
              </Link>
            ))}
          </div>
        </div>
      ))}
    </Section>
  );
}
