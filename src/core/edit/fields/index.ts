export {
  addComponent,
  freeComponentId,
  isInherited,
  overriddenFields,
  removeComponent,
  removedComponents,
  resetOverride,
  setField,
  sharedComponents,
} from './componentEdits';
export { setNodeProperty } from './nodeProperties';
