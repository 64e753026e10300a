import assert from 'node:assert/strict';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { builtInComponents } from '../../../src/core/model/components/registry';
import { mayAlwaysShowWires, wireframesOf } from '../../../src/core/scene/entities/wireframes';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { levelOf } from '../../support/headlessEditor';

describe("a component's wires", () => {
  it('are not passed over if they show while nothing is selected', () => {
    const entities = builtInComponents.map(({ type }) => [type, { components: { one: { type } } }]);
    const scene = resolveScene(levelOf({ entities: Object.fromEntries(entities) }), emptyCatalog);
    const lasting = [...scene.entities].filter(([, { archetype }]) =>
      wireframesOf(archetype.merged).some(({ always }) => always),
    );
    assert.ok(lasting.length > 0);
    for (const [type, { archetype }] of lasting) assert.ok(mayAlwaysShowWires(archetype), type);
  });
});
