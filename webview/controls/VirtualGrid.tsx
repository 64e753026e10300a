import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../src/core/base';
import { consume, isPlain } from './keyboard';

const SPARE_ROWS = 1;

interface GridWindow {
  readonly columns: number;
  readonly rowHeight: number;
  readonly firstRow: number;
  /** The cells from `first` up to `end` are rendered. */
  readonly first: number;
  readonly end: number;
}

interface CellSize {
  /** Cells grow from this to fill a row. */
  readonly minWidth: number;
  /** How much taller than wide a cell is. */
  readonly caption: number;
}

function windowOf(
  count: number,
  { minWidth, caption }: CellSize,
  width: number,
  height: number,
  top: number,
): GridWindow {
  const columns = Math.max(1, Math.floor(width / minWidth));
  const rowHeight = Math.round(Math.max(width, minWidth) / columns) + caption;
  const lastTop = Math.max(0, Math.ceil(count / columns) * rowHeight - height);
  const firstRow = Math.max(0, Math.floor(Math.min(top, lastTop) / rowHeight) - SPARE_ROWS);
  const rows = Math.ceil(height / rowHeight) + 1 + 2 * SPARE_ROWS;
  return {
    columns,
    rowHeight,
    firstRow,
    first: firstRow * columns,
    end: Math.min(count, (firstRow + rows) * columns),
  };
}

interface VirtualGridProps extends CellSize {
  readonly label: string;
  readonly count: number;
  /** The cell that the keys move from, which is scrolled into view. -1 for none. */
  readonly cursor: number;
  cell(index: number): VNode;
  onMove(index: number): void;
  /** Enter or Space was pressed. */
  onPress(index: number): void;
}

/** Renders only the cells in sight, so that its cost does not grow with their number. It is one stop for Tab. */
export function VirtualGrid({
  label,
  count,
  cursor,
  cell,
  onMove,
  onPress,
  ...size
}: VirtualGridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const top = useSignal(0);
  const box = useSignal({ width: 0, height: 0 });
  const { width, height } = box.value;
  const { columns, rowHeight, firstRow, first, end } = windowOf(
    count,
    size,
    width,
    height,
    top.value,
  );

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => (box.value = contentRect));
    observer.observe(grid.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const element = grid.current!;
    const y = Math.floor(cursor / columns) * rowHeight;
    if (cursor >= 0 && height > 0)
      element.scrollTop = Math.min(y, Math.max(element.scrollTop, y + rowHeight - height));
  }, [cursor, columns, height > 0]);

  function keyDown(event: KeyboardEvent): void {
    const page = columns * Math.max(1, Math.floor(height / rowHeight));
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -count,
      End: count,
    };
    const [step, presses] = [steps[event.key], event.key === 'Enter' || event.key === ' '];
    if (!isPlain(event) || (step === undefined && !presses)) return;
    consume(event);
    if (step === undefined) onPress(Math.max(cursor, 0));
    else onMove(cursor < 0 && event.key !== 'End' ? 0 : clamp(cursor + step, 0, count - 1));
  }

  const style = {
    height: `${Math.ceil(count / columns) * rowHeight}px`,
    paddingTop: `${firstRow * rowHeight}px`,
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: `${rowHeight}px`,
  };
  return (
    <div
      class="virtual-grid"
      ref={grid}
      role="listbox"
      aria-label={label}
      tabIndex={0}
      onKeyDown={keyDown}
      onScroll={({ currentTarget }) => (top.value = currentTarget.scrollTop)}
    >
      <div style={style}>
        {Array.from({ length: end - first }, (_, offset) => cell(first + offset))}
      </div>
    </div>
  );
}
