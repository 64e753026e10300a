import { withScatterRule } from '../../src/core/edit/scatter/rules';
import type { Row } from '../measure';
import { levelWithGroups, viewOf } from './window';

const POSES = [
  [1100, -35],
  [400, -25],
  [60, -8],
  [10, -12],
  [1100, -90],
].map(([distance, pitch]) => ({ distance, pitch, orthographic: pitch === -90 }));

export async function* drawingRows(): AsyncGenerator<Row> {
  const grass = { group: 'meadow', density: 8, groundCover: true };
  const view = await viewOf(withScatterRule(levelWithGroups(), 'grass', grass), 'high');
  const frames = [];
  for (const pose of POSES) {
    await view.lookFrom(pose);
    frames.push(await view.look(({ editor }) => editor.viewport.renderer.info.render));
  }
  await view.window.page.context().close();
  for (const [unit, limit] of [
    ['calls', 400],
    ['triangles', 2e6],
  ] as const) {
    yield {
      job: `The most ${unit} in a frame, of five views at high quality with ground cover`,
      beside: 'its limit',
      target: { atMost: 1 },
      unit,
      measure: async () => [Math.max(...frames.map((frame) => frame[unit])), limit],
    };
  }
}
