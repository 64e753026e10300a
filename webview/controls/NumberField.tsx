import type { VNode } from 'preact';
import { calculate } from '../../src/core/math/arithmetic';
import { clamp, round4 } from '../../src/core/math/scalar';
import { trackDrag } from './drag';
import type { Editable } from './editable';
import { TextField } from './TextField';
import { keepKeyInField } from './toolkit';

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

/** Takes arithmetic. Dragging its handle changes it, finely with Shift. */
export function NumberField({
  label,
  value,
  onEdit,
  handle,
  ...limits
}: Editable<number> & NumberLimits & { handle?: string }): VNode {
  const scrub = (start: PointerEvent): void => {
    let [steps, last] = [0, start.clientX];
    const current = (): number =>
      limited(
        (value ?? 0) + (Math.round(steps * 10) / 10) * (limits.step ?? (limits.integer ? 1 : 0.1)),
        limits,
      );
    trackDrag(start, {
      move({ clientX, shiftKey }) {
        steps += (clientX - last) / PIXELS_PER_STEP / (shiftKey ? 10 : 1);
        last = clientX;
        onEdit(current(), 'preview');
      },
      end: () => onEdit(current(), steps === 0 ? 'cancel' : 'commit'),
      cancel: () => onEdit(current(), 'cancel'),
    });
  };
  const commit = (text: string): void => {
    const result = calculate(text);
    if (!Number.isNaN(result)) onEdit(limited(result, limits), 'commit');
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

export function Slider(props: Editable<number> & NumberLimits): VNode {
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
        onKeyDown={(event) => event.key.startsWith('Arrow') && keepKeyInField(event)}
      />
      <NumberField {...props} step={step} />
    </span>
  );
}
