export {
  countByLayer,
  layerKeyOf,
  layerKeyOfKind,
  layerKeyOfRecord,
  thingsInLayer,
  unlayeredKey,
  type LayerCounts,
} from './contents';
export { moveToLayer, withLayer, withNewLayer, withoutLayer } from './layerEdits';
export {
  layerName,
  layerOfDoodadKind,
  layerOfRecord,
  layerOfThing,
  layersByName,
} from './membership';
