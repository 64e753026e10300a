import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogLevel } from '../../src/core/protocol';
import { Icon, IconButton } from '../controls/Button';
import { listKeys } from '../controls/keyboard';
import { Empty } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { logLines, type LogLine } from './log';

export const LOG_ICONS: Readonly<Record<LogLevel, string>> = {
  plain: 'circle-small',
  success: 'pass',
  warning: 'warning',
  error: 'error',
};

export function Console(): VNode {
  const filter = useSignal('');
  const hidden = useSignal<readonly string[]>([]);
  const chosen = useSignal<LogLine | undefined>(undefined);
  const list = useRef<HTMLDivElement>(null);
  const lines = logLines.value.filter(
    ({ level, message }) =>
      !hidden.value.includes(level) && message.toLowerCase().includes(filter.value.toLowerCase()),
  );
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [lines.at(-1)]);
  const linked = lines.filter(({ reveal }) => reveal);
  const choose = (line: LogLine): void => {
    chosen.value = line;
    line.reveal?.();
  };
  const keyDown = listKeys({
    count: linked.length,
    current: linked.indexOf(chosen.value!),
    choose(index) {
      list.current!.querySelectorAll('.clickable')[index].scrollIntoView({ block: 'nearest' });
      choose(linked[index]);
    },
  });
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
      <div class="console-lines" ref={list} role="log" tabIndex={0} onKeyDown={keyDown}>
        {lines.length === 0 && (
          <Empty>
            {logLines.value.length === 0
              ? 'Each action, undo and redo is listed here.'
              : 'No line matches. Clear the filter, or show more kinds of line.'}
          </Empty>
        )}
        {lines.map((line) => (
          <div
            key={line.number}
            class={`console-line ${line.level} ${line.reveal ? 'clickable' : ''}`}
            aria-current={line === chosen.value}
            onClick={line.reveal && (() => choose(line))}
          >
            <time>{line.time.toTimeString().slice(0, 8)}</time>
            <Icon name={LOG_ICONS[line.level]} />
            <span>{line.message}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
