import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogLevel } from '../../src/core/protocol';
import { Icon, IconButton } from '../controls/Button';
import { Empty } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { logLines } from './log';

export const LOG_ICONS: Readonly<Record<LogLevel, string>> = {
  plain: 'circle-small',
  success: 'pass',
  warning: 'warning',
  error: 'error',
};

export function Console(): VNode {
  const filter = useSignal('');
  const hidden = useSignal<readonly string[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const lines = logLines.value.filter(
    ({ level, message }) =>
      !hidden.value.includes(level) && message.toLowerCase().includes(filter.value.toLowerCase()),
  );
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [lines.at(-1)]);
  const toggle = (level: string): void => {
    hidden.value = hidden.value.includes(level)
      ? hidden.value.filter((other) => other !== level)
      : [...hidden.value, level];
  };
  return (
    <div class="console">
      <div class="row">
        <TextField
          label="Filter the console"
          placeholder="Filter"
          value={filter.value}
          onInput={(text) => (filter.value = text)}
        />
        {Object.entries(LOG_ICONS).map(([level, icon]) => (
          <IconButton
            key={level}
            icon={icon}
            tooltip={`Show ${level} lines`}
            pressed={!hidden.value.includes(level)}
            onClick={() => toggle(level)}
          />
        ))}
        <IconButton
          icon="clear-all"
          tooltip="Clear the console"
          onClick={() => (logLines.value = [])}
        />
      </div>
      <div class="console-lines" ref={list} role="log">
        {lines.length === 0 && <Empty>Each action, undo and redo is listed here.</Empty>}
        {lines.map(({ number, time, level, message, reveal }) => (
          <div
            key={number}
            class={`console-line ${level} ${reveal ? 'clickable' : ''}`}
            onClick={reveal}
          >
            <time>{time.toTimeString().slice(0, 8)}</time>
            <Icon name={LOG_ICONS[level]} />
            <span>{message}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
