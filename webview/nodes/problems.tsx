import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { graphProblems } from '../../src/core/model/nodes';
import { itemsOf } from '../../src/core/edit/nodes';
import type { Problem } from '../../src/core/records';
import { count } from '../../src/core/base';
import { Icon, IconButton, Link } from '../controls/Button';
import { pressable } from '../controls/keyboard';
import { Empty } from '../controls/Section';
import { openDrawer } from '../shell/layout';
import type { Badge, Feature } from './feature';

const TITLE = 'Problems';

export const problemBadge = ({
  severity,
  message,
}: Pick<Problem, 'severity' | 'message'>): Badge => ({
  icon: severity,
  tooltip: message,
  color: `var(--vscode-${severity === 'error' ? 'errorForeground' : 'editorWarning-foreground'})`,
});

/** Shows what is wrong with a graph: on its nodes and wires, and in a list. */
export const problemsFeature: Feature = (editor) => {
  const problems = computed(() => graphProblems(editor.graph.value));
  const at = (table: string, id: string): Problem[] =>
    problems.value.filter(({ at }) => at?.table === table && at.id === id);

  function List(): VNode {
    if (problems.value.length === 0)
      return <Empty>Nothing is wrong with this {editor.kind}'s wiring.</Empty>;
    return (
      <div class="scroll">
        {problems.value.map(({ severity, message, at, fix }) => (
          <div class={`list-row ${severity}`} {...pressable(() => editor.reveal(itemsOf([at!])))}>
            <Icon name={severity} />
            <span class="grow" title={message}>
              {message}
            </span>
            {fix && <Link onClick={() => editor.commit(fix)}>{fix.label}</Link>}
          </div>
        ))}
      </div>
    );
  }

  return {
    markNode: (id) => ({ badges: at('nodes', id).map(problemBadge) }),
    markWire: (id) => (at('wires', id).length > 0 ? { className: 'faulty' } : undefined),
    drawers: [{ title: TITLE, View: List, badge: () => problems.value.length }],
    Toolbar: () =>
      problems.value.length === 0 ? null : (
        <div class="toolbar-group">
          <IconButton
            icon="warning"
            label={count(problems.value.length, 'problem')}
            tooltip="Show what is wrong"
            name="problems"
            onClick={() => openDrawer(editor.layout, TITLE)}
          />
        </div>
      ),
  };
};
