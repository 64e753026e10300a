import type { VNode } from 'preact';
import { ICON_NAMES } from '../../src/core/model/components';
import { Icon } from '../controls/Button';
import type { WidgetProps } from '../controls/Form';
import { Picker } from '../pickers/Picker';

/** They come first in the list. Most of the others are about code. */
const FOR_GAMES =
  'gift comment-discussion flame heart key lock shield star-full zap rocket bug person organization flag map compass bell book ruby beaker target home tools milestone watch megaphone'.split(
    ' ',
  );

export const IconField = (props: WidgetProps): VNode => (
  <Picker
    {...props}
    noun="an icon"
    Picture={Icon}
    names={() => [...new Set([...FOR_GAMES, ...ICON_NAMES])]}
  />
);
