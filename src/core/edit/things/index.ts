export { doodadThing, findDoodad, withDoodadsChanged } from './doodadThings';
export {
  deleteThings,
  describeThings,
  idOf,
  idsIn,
  moveThings,
  tableOf,
  thingExists,
  thingOf,
  thingsAfterMove,
  thingTransform,
  type Moves,
  type Thing,
} from './things';
