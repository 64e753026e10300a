import { signal } from '@preact/signals';
import { ActionButton } from '../../shell/ActionButton';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import type { ActionHandlers } from '../../shell/view';
import type { Badge, Feature } from '../feature';
import './debugging.css';

/** How long a wire glows after the flow has passed, unless the game is stopped in the debugger. */
const GLOW_MS = 900;

/** Breakpoints on a script's nodes, the node that play has stopped at, and the wires that fired. */
export const debugging: Feature = (editor) => {
  const actions: ActionHandlers = { play: () => host.tell('runCommand', 'playBeside') };
  if (editor.kind !== 'script') return { actions };
  const breakpoints = signal<readonly string[]>([]);
  const current = signal<string | undefined>(undefined);
  const glowing = signal<ReadonlySet<string>>(new Set());
  const firedAt = new Map<string, number>();
  let fading: ReturnType<typeof setTimeout> | undefined;

  function fade(): void {
    clearTimeout(fading);
    if (current.value === undefined) {
      for (const [wire, time] of firedAt)
        if (performance.now() - time > GLOW_MS) firedAt.delete(wire);
      if (firedAt.size > 0) fading = setTimeout(fade, GLOW_MS / 3);
    }
    const same =
      firedAt.size === glowing.value.size && [...glowing.value].every((wire) => firedAt.has(wire));
    if (!same) glowing.value = new Set(firedAt.keys());
  }

  host.handle({
    showBreakpoints: (nodes) => void (breakpoints.value = nodes),
    showCurrentNode(node) {
      current.value = node;
      if (node !== undefined) editor.centreOn(node);
      fade();
    },
    showFiredWires(wires) {
      for (const wire of wires) firedAt.set(wire, performance.now());
      fade();
    },
  });

  function toggle(): void {
    const { doc, graph, selectedNodes } = editor;
    const carriesFlow = (id: string): boolean => {
      const node = doc.nodes.get(id)!;
      return (
        editor.library
          .get(node.type)
          ?.pins(node, graph.value)
          .outputs.some(({ type }) => type === 'exec') ?? false
      );
    };
    const nodes = selectedNodes.value.filter(carriesFlow);
    if (nodes.length > 0) host.tell('toggleBreakpoints', nodes);
    else log('warning', 'Select a node with flow pins to set a breakpoint on it.');
  }

  const badgeOf = (id: string): Badge => ({
    icon: 'circle-large-filled',
    color: 'var(--vscode-debugIcon-breakpointForeground)',
    tooltip: 'Breakpoint. Click to remove it (F9).',
    onClick: () => host.tell('toggleBreakpoints', [id]),
  });
  return {
    actions: { ...actions, toggleBreakpoint: toggle },
    Toolbar: () => (
      <div class="toolbar-group">
        <ActionButton id="toggleBreakpoint" />
        <ActionButton id="play" label="Play" />
      </div>
    ),
    markNode: (id) => ({
      className: current.value === id ? 'current-node' : undefined,
      badges: breakpoints.value.includes(id) ? [badgeOf(id)] : [],
    }),
    markWire: (id) => (glowing.value.has(id) ? { className: 'fired-wire' } : undefined),
  };
};
