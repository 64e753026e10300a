import { memoized } from '../../base/memo';
import { titleOf } from '../../base/words';
import { script } from '../../model/components/builtIn/script';
import { settingsOf } from '../../model/level/level';
import type { NodeRecord, Script } from '../../model/nodes/nodeDoc';
import { findByName } from '../../model/scripts/idScope';
import { callEvent, eventNameOf, receiveEvent } from '../../model/scripts/nodes/events';
import { textSetting } from '../../model/scripts/scriptNode';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import { entitiesWith, type Scene } from '../../scene/level/scene';
import { entityThing, entityThings } from '../things/entityThings';
import { thingExists, thingOf, type Thing } from '../things/things';

export type WireKind = 'event' | 'search' | 'reference';

/** One way in which a thing acts on another. An absent end is the level's own scripts. */
export interface LevelWire {
  readonly from?: Thing;
  readonly to?: Thing;
  readonly kind: WireKind;
  /** The event, the name or tag, or the field. */
  readonly label: string;
}

/** What a script does to others, as far as that is typed in and not worked out in play. */
interface Reach {
  readonly sends: readonly { readonly event: string; readonly isTargeted: boolean }[];
  readonly receives: readonly string[];
  readonly names: readonly string[];
  readonly tags: readonly string[];
}

const reachOf = memoized(({ nodes, wires }: Script): Reach => {
  const wired = new Set([...wires].map(([, { to, input }]) => `${to} ${input}`));
  const ofType = (...types: string[]): (readonly [string, NodeRecord])[] =>
    nodes.sorted().filter(([, { type }]) => types.includes(type));
  const typedIn = (input: string, ...types: string[]): string[] =>
    ofType(...types)
      .filter(([id]) => !wired.has(`${id} ${input}`))
      .map(([, node]) => textSetting(node, input))
      .filter(Boolean);
  return {
    sends: ofType(callEvent.type).map(([id, node]) => ({
      event: eventNameOf(node),
      isTargeted: wired.has(`${id} target`) || node.values?.to === 'target',
    })),
    receives: ofType(receiveEvent.type).map(([, node]) => eventNameOf(node)),
    names: typedIn('name', 'findByName'),
    tags: typedIn('tag', 'findByTag', 'getAllWithTag'),
  };
});

export const scriptsOf = ({ archetype }: SceneEntity): string[] =>
  archetype.ofType(script).flatMap(({ fields }) => fields.script ?? []);

/** Each script that runs, with its owner. The level's own have none. */
const runningIn = (scene: Scene): { name: string; owner?: string }[] => [
  ...settingsOf(scene.level).scripts.map((name) => ({ name })),
  ...entitiesWith(scene, script.type).flatMap((entity) =>
    scriptsOf(entity).map((name) => ({ name, owner: entity.id })),
  ),
];

function referenceWires({ level, catalog }: Scene): LevelWire[] {
  return [...level.entities]
    .filter(([, { components }]) => components)
    .flatMap(([id]) =>
      entityThings.references!(level, id, catalog).map(({ path, refersTo, target }) => ({
        from: entityThing(id),
        to: thingOf(refersTo, target),
        kind: 'reference' as const,
        label: titleOf(String(path.findLast((key) => typeof key === 'string'))),
      })),
    )
    .filter(({ to }) => thingExists(level, to));
}

/** Who acts on whom: by events, by a script's searches, and by the references in fields. */
export function wiringOf(scene: Scene, scripts: ReadonlyMap<string, Script>): LevelWire[] {
  const running = runningIn(scene).flatMap(({ name, owner }) => {
    const found = scripts.get(name);
    return found
      ? { owner, from: owner === undefined ? undefined : entityThing(owner), ...reachOf(found) }
      : [];
  });
  const ids = Array.from(scene.entities, ([id]) => id);
  const world = { entityIds: () => ids, describe: (id: string) => scene.entities.get(id) };
  const tagged = (tag: string): string[] =>
    ids.filter((id) => scene.entities.get(id)!.record.tags?.includes(tag));
  const searches = running.flatMap(({ owner = '', from, names, tags }) =>
    [
      ...names.map((label) => ({ label, found: findByName(world, owner, label) ?? [] })),
      ...tags.map((label) => ({ label, found: tagged(label) })),
    ].flatMap(({ label, found }) =>
      [found].flat().map((id): LevelWire => ({ from, to: entityThing(id), kind: 'search', label })),
    ),
  );
  const known = [...referenceWires(scene), ...searches];
  const pairs = new Set(known.map(({ from, to }) => `${from} ${to}`));
  const events = running.flatMap(({ from, sends }) =>
    sends.flatMap(({ event, isTargeted }) =>
      running
        .filter(({ receives }) => event !== '' && receives.includes(event))
        // A target is known only in play, but it is most likely one that the sender names or finds.
        .filter(({ from: to }) => !isTargeted || pairs.has(`${from} ${to}`))
        .map(({ from: to }): LevelWire => ({ from, to, kind: 'event', label: event })),
    ),
  );
  return joined([...events, ...known]);
}

/** One wire from a thing to another, of its first kind and with all the labels. */
function joined(wires: readonly LevelWire[]): LevelWire[] {
  const byEnds = new Map<string, LevelWire[]>();
  for (const wire of wires.filter(({ from, to }) => from !== to)) {
    const ends = `${wire.from} ${wire.to}`;
    byEnds.set(ends, [...(byEnds.get(ends) ?? []), wire]);
  }
  return [...byEnds.values()].map((same) => ({
    ...same[0],
    label: [...new Set(same.map(({ label }) => label))].join(', '),
  }));
}
