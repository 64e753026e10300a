export {
  doodadIds,
  doodadThing,
  doodadThings,
  findDoodad,
  ruleOfDoodad,
  withDoodadsChanged,
} from './doodadThings';
export { entityIds, entityThing, entityThings } from './entityThings';
export { childrenOfThing, familyOf, parentOfThing, spareLocked } from './family';
export { graphNodeThings, nodeIds, nodeThing } from './graphNodeThings';
export { notePinnedAt, noteThing, noteThings, noteTransform, withNotes } from './noteThings';
export { instancesAround } from './parts';
export type { Insertion, ThingKind } from './thingKind';
export {
  definitionOfThing,
  deleteThings,
  describeThings,
  footingOf,
  idOf,
  idsIn,
  kindOf,
  kindOfTable,
  locationOfThing,
  moveThings,
  tableOf,
  targetsOf,
  thingExists,
  thingKinds,
  thingOf,
  thingsAfterMove,
  thingTransform,
  withoutThings,
  type Moves,
  type Thing,
} from './things';
