import { Type } from '@sinclair/typebox';
import type { VNode } from 'preact';
import { setNodeProperty } from '../../../src/core/edit/fields';
import { hintsOn } from '../../../src/core/edit/graphs';
import {
  graphKindOf,
  isGraphWide,
  kindOfNode,
  nodeFields,
  type GraphKind,
} from '../../../src/core/model/graphs';
import { graphsHolding, withNodes } from '../../../src/core/scene/graphs';
import type { Level } from '../../../src/core/model/level';
import { count, titleOf } from '../../../src/core/base';
import { Icon } from '../../controls/Button';
import type { Phase } from '../../controls/editable';
import { Form, updated, type Update } from '../../controls/Form';
import { Section } from '../../controls/Section';
import { ActionButton } from '../../shell/ActionButton';
import { catalog } from '../../shell/view';
import type { InspectorProps } from '../editing/thingView';
import type { LevelEditor } from '../editor';
import { NODE_ACTIONS } from './commands';
import { sizeOf } from './GraphPanels';

const { position, rotation, scale } = nodeFields;
const Placement = Type.Object({ position, rotation, scale });
/** Advice on a whole level's graphs would cost more than it tells. */
const MOST_ADVISED = 5;

interface KindProps {
  readonly editor: LevelEditor;
  readonly level: Level;
  readonly kind: GraphKind;
  readonly ids: readonly string[];
}

function KindSections({ editor, level, kind, ids }: KindProps): VNode {
  const graphs = graphsHolding(level, ids);
  const keys = Object.keys(kind.fields.properties);
  const nodesOf = (of: readonly string[]): object[] => of.map((id) => level.graphNodes.get(id)!);
  const place = (key: string, update: Update, phase: Phase): void =>
    editor.edit(
      `Set ${key} of ${count(ids.length, 'node')}`,
      (old) =>
        withNodes(
          old,
          ids.map((id) => [id, updated(old.graphNodes.get(id)!, key, update)]),
        ),
      phase,
    );
  const set = (key: string, update: Update, phase: Phase): void =>
    editor.edit(
      `Set ${key} of ${kind.kind}`,
      (old) => setNodeProperty(old, kind, ids, key, update),
      phase,
    );
  const hints = graphs
    .slice(0, MOST_ADVISED)
    .flatMap((graph) => hintsOn(level, graph, catalog.value.config) ?? []);
  const title = titleOf(kind.kind);
  return (
    <>
      <Section
        title={
          graphs.length === 1
            ? `${title}: ${sizeOf(graphs[0])}`
            : `${title}: ${count(graphs.length, 'graph')}`
        }
      >
        <div class="row wrap">
          {NODE_ACTIONS.map((id) => (
            <ActionButton key={id} id={id} />
          ))}
        </div>
        <Form
          schema={kind.fields}
          only={keys.filter((key) => isGraphWide(kind, key))}
          values={nodesOf(graphs.map(({ nodes }) => nodes[0]))}
          onEdit={set}
        />
        {[...new Set(hints)].map((text) => (
          <p key={text} class="graph-note warning" role="status">
            <Icon name="warning" />
            {text}
          </p>
        ))}
      </Section>
      <Section title={ids.length === 1 ? `${title} node` : count(ids.length, `${kind.kind} node`)}>
        <Form
          schema={kind.fields}
          only={keys.filter((key) => !isGraphWide(kind, key))}
          values={nodesOf(ids)}
          onEdit={set}
        />
        <Form schema={Placement} values={nodesOf(ids)} onEdit={place} />
      </Section>
    </>
  );
}

/** For each kind among the selected nodes: what holds for the whole graph, then what is the node's. */
export function NodeInspector({ editor, ids: selected }: InspectorProps): VNode {
  const level = editor.store.shown.value;
  const ids = selected.filter((id) => level.graphNodes.has(id));
  const kindAt = (id: string): string => kindOfNode(level.graphNodes.get(id)!);
  return (
    <>
      {[...new Set(ids.map(kindAt))].map((name) => (
        <KindSections
          key={name}
          editor={editor}
          level={level}
          kind={graphKindOf(catalog.value.config, name)}
          ids={ids.filter((id) => kindAt(id) === name)}
        />
      ))}
    </>
  );
}
