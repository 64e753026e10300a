import { eulerOf, quaternionOf, transformOf } from '../../core/base';
import type { ScriptWorld } from '../../core/model/scripts';
import type { ScriptHost } from './host';

/** What the runner of scripts keeps itself. */
export interface Session extends Pick<ScriptWorld, 'playerId' | 'random'> {
  now(): number;
  report(message: string): void;
  destroyed(): void;
}

type HostFunction<Name extends keyof ScriptHost> = NonNullable<ScriptHost[Name]>;

/** The world that nodes expect, made of the functions that a game has. */
export function hostedWorld(host: ScriptHost, session: Session): ScriptWorld {
  const ask =
    <Name extends keyof ScriptHost>(name: Name) =>
    (...given: Parameters<HostFunction<Name>>): ReturnType<HostFunction<Name>> | undefined =>
      host[name]
        ? (Reflect.apply(host[name], host, given) ?? undefined)
        : void session.report(`A script needs "${name}", which this game does not give it.`);
  const [getTransform, setTransform] = [ask('getTransform'), ask('setTransform')];
  return {
    get time() {
      return session.now();
    },
    playerId: session.playerId,
    random: () => session.random(),
    mission: {
      openLevel: ask('openLevel'),
      setCheckpoint: ask('setCheckpoint'),
      clearCheckpoint: ask('clearCheckpoint'),
      setObjective: ask('setObjective'),
      completeObjective: ask('completeObjective'),
      removeObjective: ask('removeObjective'),
    },
    senses: { makeNoise: ask('makeNoise') },
    describe: ask('describe'),
    getVariable: ask('getVariable'),
    setVariable: ask('setVariable'),
    call: ask('call'),
    lineTrace: ask('lineTrace'),
    cue: ask('cue'),
    showMessage: ask('showMessage'),
    finish: ask('finish'),
    entityIds: () => ask('entityIds')() ?? [],
    spawn: (object, pose) => ask('spawn')(object, transformOf(pose)) ?? '',
    spawnPrefab: (prefab, pose) => ask('spawnPrefab')(prefab, transformOf(pose)) ?? '',
    poseOf(entity) {
      const now = getTransform(entity);
      return now && { position: now.position, rotation: eulerOf(now.quaternion), scale: now.scale };
    },
    setPose(entity, { position, rotation, scale }) {
      const old = getTransform(entity);
      if (!old) return;
      setTransform(entity, {
        position: position ?? old.position,
        quaternion: rotation ? quaternionOf(rotation) : old.quaternion,
        scale: scale ?? old.scale,
      });
    },
    moveTo(entity, order) {
      ask('moveTo')(entity, order);
      if (!host.moveTo) order?.onResult('failed');
    },
    destroy(entity) {
      ask('destroy')(entity);
      session.destroyed();
    },
  };
}
