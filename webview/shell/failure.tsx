import { render } from 'preact';
import { messageOf } from '../../src/core/errors';
import { Link } from '../controls/Button';
import { Empty } from '../controls/Section';
import { host } from './host';

/** Takes the place of a view that could not start, and offers the text instead. */
export function showFailure(subject: string, error: unknown): void {
  render(
    <Empty>
      <span>
        {subject} cannot be shown: {messageOf(error)}
      </span>
      <Link onClick={() => host.tell('showText')}>Edit the file as text</Link>
    </Empty>,
    document.body,
  );
}
