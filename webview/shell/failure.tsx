import { render } from 'preact';
import { messageOf } from '../../src/core/errors';
import { Link } from '../controls/Button';
import { Empty } from '../controls/Section';
import { host } from './host';

/** Takes the place of a view that could not start, and offers the text instead. */
export function showFailure(subject: string, error: unknown): void {
  const advice =
    /webgl/i.test(messageOf(error)) &&
    'Hillfort needs WebGL 2. Turn on hardware acceleration, or update the graphics driver.';
  render(
    <Empty>
      <span>
        {subject} cannot be shown: {messageOf(error)} {advice}
      </span>
      <Link onClick={() => host.tell('showText')}>Edit it as text</Link>
    </Empty>,
    document.body,
  );
}
