export type { ShownValue, StepMode, Stop, StoppedFrame, Verdict } from './debugging';
export {
  errorAt,
  placeIn,
  Playtest,
  PLAYTEST_SUFFIX,
  PlaytestStep,
  VERBS,
  writePlaytest,
  type Spot,
  type Verb,
} from './playtest';
