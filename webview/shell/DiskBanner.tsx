import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { messageOf } from '../../src/core/base';
import { Button, Icon } from '../controls/Button';
import { host } from './host';
import { log } from './log';

const isChanged = signal(false);
host.handle({ diskChanged: (changed) => void (isChanged.value = changed) });

const settle = (choice: 'merge' | 'discard'): Promise<void> =>
  host.call('settleDiskChange', choice).catch((error) => log('error', messageOf(error)));

/** Shows for as long as the file on disk differs from what the unsaved edits started from. */
export function DiskBanner(): VNode | null {
  if (!isChanged.value) return null;
  return (
    <div class="banner warning" role="alert">
      <Icon name="warning" />
      <span class="grow">This file changed on disk while you have unsaved edits.</span>
      <Button
        primary
        name="mergeWithDisk"
        tooltip="Keep both sets of changes, and list any conflicts"
        onClick={() => settle('merge')}
      >
        Merge the Two
      </Button>
      <Button
        name="discardEdits"
        tooltip="Load the file from disk. This can be undone."
        onClick={() => settle('discard')}
      >
        Discard My Edits
      </Button>
    </div>
  );
}
