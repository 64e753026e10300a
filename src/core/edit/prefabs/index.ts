export { InstanceSite } from './inPlace';
export { overridesAt } from './overrides';
export { storeEdits } from './storeEdits';
