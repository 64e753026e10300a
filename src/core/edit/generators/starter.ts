import { generatorFormat, type NodeDoc } from '../../model/nodes/nodeDoc';
import { addNode } from '../nodes/operations';
import { connect } from '../../model/nodes/wires';
import { generatorGraph } from './pass';

/** What a new generator holds: rolling hills, in three nodes. */
export function starterGenerator(): NodeDoc {
  let doc = generatorFormat.empty;
  doc = addNode(doc, 'hills', { type: 'fractal', values: { size: 160, roughness: 0.4 } }, [0, 0]);
  doc = addNode(doc, 'metres', { type: 'multiply', values: { b: 30 } }, [352, 0]);
  doc = addNode(doc, 'height', { type: 'heightOutput' }, [672, 0]);
  return [
    { from: 'hills', output: 'value', to: 'metres', input: 'a' },
    { from: 'metres', output: 'value', to: 'height', input: 'value' },
  ].reduce((wired, wire) => connect(generatorGraph(wired), wire), doc);
}
