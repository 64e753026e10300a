import type { VNode } from 'preact';
import { graphsHolding, graphsOf, type Graph } from '../../../src/core/scene/graphs';
import { graphKindOf, graphKinds } from '../../../src/core/model/graphs';
import { count, titleOf } from '../../../src/core/base';
import { nodeIds, nodeThing } from '../../../src/core/edit/things';
import { listKeys, pressable } from '../../controls/keyboard';
import { Empty, Section } from '../../controls/Section';
import { VirtualList } from '../../controls/VirtualList';
import { act, catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { GraphTool } from './graphTool';
import './graphs.css';

export const sizeOf = ({ nodes, links }: Graph): string =>
  `${count(nodes.length, 'node')}, ${count(links.length, 'link')}`;

function Swatch({ kind }: { kind: string }): VNode {
  const { color } = graphKindOf(catalog.value.config, kind);
  return <span class="graph-swatch" style={{ backgroundColor: color }} />;
}

/** The Graph tool's options: the kind to draw. */
export function KindPicker({ tool, editor }: { tool: GraphTool; editor: LevelEditor }): VNode {
  const { config } = catalog.value;
  const chosen = graphKindOf(config, tool.kindName.value);
  const choose = (kind: string): void => {
    tool.chooseKind(kind);
    editor.viewport.canvas.focus();
  };
  return (
    <Section title="Kind">
      <div role="listbox" aria-label="Kinds of graph">
        {[...graphKinds(config).values()].map(({ kind, description }) => (
          <div
            key={kind}
            class="list-row"
            role="option"
            title={description}
            aria-selected={kind === chosen.kind}
            {...pressable(() => choose(kind))}
          >
            <Swatch kind={kind} />
            <span class="grow">{titleOf(kind)}</span>
          </div>
        ))}
      </div>
      <p class="graph-note muted">{chosen.description}</p>
      <p class="graph-note muted">
        Click the ground to draw. The inspector has the properties of the node that you drew last.
      </p>
    </Section>
  );
}

/** Every graph of the level. */
export function GraphList({ editor }: { editor: LevelEditor }): VNode {
  const level = editor.store.doc.value;
  const graphs = graphsOf(level).toSorted((a, b) => a.kind.localeCompare(b.kind));
  const selected = graphsHolding(level, nodeIds(editor.selection.value));
  if (graphs.length === 0)
    return (
      <Empty>Draw a patrol, wall, pond, swamp, road, river or row with the Graph tool (N).</Empty>
    );
  const current = graphs.findIndex((graph) => selected.includes(graph));
  const choose = (index: number): void => editor.select(graphs[index].nodes.map(nodeThing));
  const row = (index: number): VNode => {
    const graph = graphs[index];
    return (
      <div
        key={graph.nodes[0]}
        class="list-row"
        role="option"
        title="Click to select, and double-click to frame"
        aria-selected={selected.includes(graph)}
        onClick={() => choose(index)}
        onDblClick={() => act('frame')}
      >
        <Swatch kind={graph.kind} />
        <span class="grow">
          {titleOf(graph.kind)} <span class="muted">{sizeOf(graph)}</span>
        </span>
      </div>
    );
  };
  return (
    <VirtualList
      label="Graphs"
      count={graphs.length}
      focus={current}
      row={row}
      onKeyDown={listKeys({ count: graphs.length, current, choose, open: () => act('frame') })}
    />
  );
}
