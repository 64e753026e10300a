export { fieldHandlesOf, type FieldHandle } from './fieldHandles';
export { knobsOf, linesOf, type Knob } from './shapes';
