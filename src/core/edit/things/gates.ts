import type { ProjectConfig } from '../../model/config/config';
import { isGate, isRowKind } from '../../model/graphs/rowKind';
import type { Level } from '../../model/level/level';
import { withNodes, type Link } from '../../scene/graphs/graphs';

/** The links that a row leaves open. */
export const gatesAmong = (level: Level, config: ProjectConfig, links: readonly Link[]): Link[] =>
  links.filter(([from, to]) => {
    const node = level.graphNodes.get(from)!;
    return isRowKind(config, node.kind) && isGate(node, to);
  });

export const setGates = (level: Level, links: readonly Link[], isOpen: boolean): Level =>
  links.reduce((draft, [from, to]) => {
    const node = draft.graphNodes.get(from)!;
    const others = (Array.isArray(node.open) ? node.open : []).filter((id) => id !== to);
    const open = isOpen ? [...others, to] : others;
    return withNodes(draft, [[from, { ...node, open: open.length > 0 ? open : undefined }]]);
  }, level);
