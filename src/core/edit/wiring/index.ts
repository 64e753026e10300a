export { scriptsOf, wiringOf, type WireKind } from './wiring';
