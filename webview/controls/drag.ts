export interface DragHandlers {
  move(event: PointerEvent): void;
  end?(event: PointerEvent): void;
  /** On Esc, or when the pointer is lost. */
  cancel?(): void;
}

/** Follows a pointer from its press until its release, wherever it goes. Returns a way to cancel. */
export function trackDrag(start: PointerEvent, { move, end, cancel }: DragHandlers): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const abandon = (): void => {
    if (listening.signal.aborted) return;
    listening.abort();
    cancel?.();
  };
  const release = (event: PointerEvent): void => {
    listening.abort();
    end?.(event);
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    abandon();
  };
  (start.currentTarget as Element).setPointerCapture(start.pointerId);
  window.addEventListener('pointermove', move, options);
  window.addEventListener('pointerup', release, options);
  window.addEventListener('pointercancel', abandon, options);
  window.addEventListener('keydown', escape, options);
  return abandon;
}
