import { BaseEdge, getBezierPath, getSmoothStepPath, type EdgeProps } from '@xyflow/react';
import type { VNode } from 'preact';

/** A curve that led farther back than this would cut across the nodes between its ends. */
const FAR_BACK = 200;

export function WireView(ends: EdgeProps): VNode {
  const [path] =
    ends.sourceX - ends.targetX > FAR_BACK
      ? getSmoothStepPath({ ...ends, borderRadius: 24, offset: 32 })
      : getBezierPath(ends);
  return <BaseEdge path={path} />;
}
