import { gridOf } from '../../model/heightfield/grid';
import { scatterRulesInOrder } from '../../model/level/scatterRules';
import { findScatterProblems } from '../../scene/scatter/plans';
import { removing } from './fixes';
import type { Finding, Rule } from './rule';

export const oversizedScatter: Rule = {
  id: 'oversized-scatter',
  description: 'A scatter rule asks for more doodads than the limit. It grows nothing.',
  severity: 'error',
  reads: ['root', 'scatterRules', 'maskWeights'],
  check: findScatterProblems,
};

export const idleScatter: Rule = {
  id: 'idle-scatter',
  description: 'A scatter rule has no terrain, or asks for what no ground can be.',
  severity: 'warning',
  reads: ['root', 'scatterRules'],
  check: (level) =>
    scatterRulesInOrder(level).flatMap((rule): Finding[] => {
      const { id, name, layer, avoidLayer, water, waterDistance } = rule;
      const opening = `The scatter rule "${name}" grows nothing`;
      if (!gridOf(level))
        return [
          { message: `${opening}: the level has no terrain.`, at: { table: 'scatterRules', id } },
        ];
      const clashes: [isClash: boolean, key: string, other: string][] = [
        [rule.minHeight! > rule.maxHeight!, 'minHeight', 'maxHeight'],
        [rule.minSlope! > rule.maxSlope!, 'minSlope', 'maxSlope'],
        [water === 'in' && waterDistance > 0, 'waterDistance', 'water'],
        [!!layer && layer === avoidLayer, 'avoidLayer', 'layer'],
      ];
      return clashes
        .filter(([isClash]) => isClash)
        .map(([, key, other]) => {
          const at = { table: 'scatterRules', id, path: [key] };
          return {
            message: `${opening}: "${key}" contradicts "${other}".`,
            at,
            fixes: [removing(`Remove "${key}"`, at)],
          };
        });
    }),
};
