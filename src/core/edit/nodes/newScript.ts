import { resolveComponents } from '../../model/catalog/resolveComponents';
import { isTeamComponent } from '../../model/config/reservedNames';
import { newId } from '../../base/ids';
import { withEntities } from '../../model/level/entities';
import { settingsOf, withRootRecord, type Level } from '../../model/level/level';
import { scriptFormat, type Script } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import { own, withValueAt } from '../../records/json';

/** A script that holds the event its owner most likely wants. */
export function starterScript(level: Level, catalog: Catalog, owners: readonly string[]): Script {
  const components = owners.flatMap((id) =>
    Object.values(resolveComponents(catalog, level.entities.get(id)!)),
  );
  const has = (wanted: string): boolean =>
    !isTeamComponent(catalog.config, wanted) && components.some(({ type }) => type === wanted);
  const type = has('interact') ? 'onInteract' : has('trigger') ? 'onTriggerEnter' : 'beginPlay';
  return { ...scriptFormat.empty, nodes: scriptFormat.empty.nodes.set(newId(), { type }) };
}

/** Binds a script to entities or, given none, to the level. A script component that is empty is used. */
export function withScriptBound(
  level: Level,
  catalog: Catalog,
  owners: readonly string[],
  script: string,
): Level {
  if (owners.length === 0) {
    const settings = settingsOf(level);
    return withRootRecord(level, 'settings', {
      ...settings,
      scripts: [...settings.scripts, script],
    });
  }
  return withEntities(
    level,
    owners.map((owner) => {
      const entity = level.entities.get(owner)!;
      const components = resolveComponents(catalog, entity);
      const vacant = Object.keys(components).find(
        (id) => components[id].type === 'script' && !components[id].script,
      );
      if (vacant !== undefined)
        return [owner, withValueAt(entity, ['components', vacant, 'script'], script)];
      const isTaken =
        own(components, 'script') !== undefined || own(entity.components, 'script') === null;
      return [
        owner,
        withValueAt(entity, ['components', isTaken ? newId() : 'script'], {
          type: 'script',
          script,
        }),
      ];
    }),
  );
}
