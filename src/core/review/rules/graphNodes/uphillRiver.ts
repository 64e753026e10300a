import { uphillRiverLinks } from '../../../scene/graphs/courses';
import { withNodes, type Link } from '../../../scene/graphs/graphs';
import type { Level } from '../../../model/level/level';
import { levelFix } from '../fixes';
import { LANDSCAPE, type Rule } from '../rule';
import { linkLocation } from './links';

function reversed(level: Level, [from, to]: Link): Level {
  const [source, target] = [level.graphNodes.get(from)!, level.graphNodes.get(to)!];
  return withNodes(level, [
    [from, { ...source, next: source.next!.filter((id) => id !== to) }],
    [to, { ...target, next: [...new Set([...(target.next ?? []), from])] }],
  ]);
}

export const uphillRiver: Rule = {
  id: 'uphill-river',
  description: 'A river is linked from a lower node to a higher one.',
  severity: 'warning',
  reads: LANDSCAPE,
  check: (_, { scene: { level } }) =>
    uphillRiverLinks(level).map((link) => ({
      message: 'The river runs uphill here.',
      at: linkLocation(level, link),
      fixes: [levelFix('Reverse this link', (current) => reversed(current, link))],
    })),
};
