import type { VNode } from 'preact';
import { calculate, clamp, round4 } from '../../src/core/base';
import { keepKeyInField } from './keyboard';
import { trackDrag } from './drag';
import type { Editable, Phase } from './editable';
import { TextField } from './TextField';

export interface NumberLimits {
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly step?: number;
  readonly integer?: boolean;
}

function limited(
  value: number,
  { minimum, exclusiveMinimum, maximum = Infinity, integer }: NumberLimits,
): number {
  const low = minimum ?? (exclusiveMinimum === undefined ? -Infinity : exclusiveMinimum + 0.001);
  return clamp(
    integer ? Math.round(value) : Math.abs(value) < 1e9 ? round4(value) : value,
    low,
    maximum,
  );
}

const PIXELS_PER_STEP = 2;
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

interface NumberFieldProps extends Editable<number>, NumberLimits {
  readonly handle?: string;
  /** Changes each of several values from what it was. */
  onAdjust?(adjust: (old: number) => number, phase: Phase): void;
}

/** Takes arithmetic, and "+=2" or "*=2". Dragging its handle changes it, finely with Shift. */
export function NumberField({
  label,
  value,
  onEdit,
  onAdjust = (adjust, phase) => onEdit(adjust(value ?? 0), phase),
  handle,
  ...limits
}: NumberFieldProps): VNode {
  const scrub = (start: PointerEvent): void => {
    let [steps, last] = [0, start.clientX];
    const report = (phase: Phase): void => {
      const by = (Math.round(steps * 10) / 10) * (limits.step ?? (limits.integer ? 1 : 0.1));
      if (value === undefined) onAdjust((old) => limited(old + by, limits), phase);
      else onEdit(limited(value + by, limits), phase);
    };
    trackDrag(start, {
      move({ clientX, shiftKey }) {
        steps += (clientX - last) / PIXELS_PER_STEP / (shiftKey ? 10 : 1);
        last = clientX;
        report('preview');
      },
      end: () => report(steps === 0 ? 'cancel' : 'commit'),
      cancel() {
        // Settings that are no part of a document have no draft to drop, and take this value.
        steps = 0;
        report('cancel');
      },
    });
  };
  const commit = (text: string): void => {
    const [, operator, sum = text] = /^\s*([-+*/])=(.*)/.exec(text) ?? [];
    const result = calculate(sum);
    const applied = (old: number): number => calculate(`${old} ${operator} (${result})`);
    if (Number.isNaN(operator ? applied(1) : result)) return;
    if (operator) onAdjust((old) => limited(applied(old), limits), 'commit');
    else onEdit(limited(result, limits), 'commit');
  };
  return (
    <span class="number-field">
      <span
        class={`number-handle axis-${handle}`}
        title={`Drag to change ${label}`}
        onPointerDown={scrub}
      >
        {handle || '↔'}
      </span>
      <TextField
        label={label}
        value={value === undefined ? '' : String(round4(value))}
        placeholder={value === undefined ? '—' : ''}
        selectOnFocus
        onCommit={commit}
      />
    </span>
  );
}

export function Slider(props: NumberFieldProps): VNode {
  const { label, value, onEdit, minimum = 0, maximum = 1, step = 0.01 } = props;
  const read = ({ currentTarget }: Event): number =>
    limited((currentTarget as HTMLInputElement).valueAsNumber, props);
  return (
    <span class="slider">
      <input
        type="range"
        aria-label={`${label} slider`}
        min={minimum}
        max={maximum}
        step={step}
        value={value ?? minimum}
        onInput={(event) => onEdit(read(event), 'preview')}
        // Preact's React layer would turn `onChange` into `onInput`.
        ref={(input) => void (input && (input.onchange = (event) => onEdit(read(event), 'commit')))}
        onKeyDown={(event) => SLIDER_KEYS.test(event.key) && keepKeyInField(event)}
      />
      <NumberField {...props} step={step} />
    </span>
  );
}
