import { render } from 'preact';
import { messageOf } from '../../src/core/base';
import type { Opening } from '../../src/core/protocol';
import { Link } from '../controls/Button';
import { Empty } from '../controls/Section';
import { host } from './host';

function showFailure(subject: string, error: unknown): void {
  const hints =
    /webgl/i.test(messageOf(error)) &&
    'Hillfort needs WebGL 2. Turn on hardware acceleration, or update the graphics driver.';
  render(
    <Empty>
      <span>
        {subject} cannot be shown: {messageOf(error)} {hints}
      </span>
      <Link onClick={() => host.tell('showText')}>Edit it as text</Link>
    </Empty>,
    document.body,
  );
}

/** If the view cannot start, a page that says why and offers the text takes its place. */
export const orShowFailure =
  (subject: string, start: (opening: Opening) => void) =>
  (opening: Opening): void => {
    try {
      start(opening);
    } catch (error) {
      showFailure(subject, error);
      throw error;
    }
  };
