export { copyItems, cornerOf, pasteFragment, readFragment, type Fragment } from './clipboard';
export { collapseToFunction, placeBelowAll } from './collapse';
export { addFunction, nodesOfFunction, removeFunction, withFunction } from './functions';
export {
  idsIn,
  itemExists,
  itemOf,
  itemsOf,
  placedItems,
  positionOf,
  refOf,
  rounded,
  type Item,
  type ItemTable,
  type Point,
} from './items';
export { starterScript, withScriptBound } from './newScript';
export {
  addNode,
  changePinCount,
  dissolveItems,
  insertReroute,
  moveItems,
  removeItems,
  resetGraph,
  setValue,
  withComment,
} from './operations';
export { addOffer, fittingPin, offersFor, searchOffers, type Offer } from './search';
export { removeVariable, usesOf, withVariable } from './variables';
