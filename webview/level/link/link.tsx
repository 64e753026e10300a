import { computed, effect, signal } from '@preact/signals';
import { roundVec3, type Vec3 } from '../../../src/core/base';
import type { LinkedPlayer } from '../../../src/core/io/link';
import { ActionButton, actionItem } from '../../shell/ActionButton';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import type { Feature } from '../feature';
import { PlayerMarks } from './playerMarks';

/** In metres. */
const FARTHEST_LOOK = 30;

/** The view's part of the live link: the players of linked games, and a start at the cursor. */
export const link: Feature = (editor) => {
  const { viewport } = editor;
  /** `undefined` unless the link is on this level. */
  const players = signal<readonly LinkedPlayer[] | undefined>(undefined);
  const hasPlayer = computed(() => Boolean(players.value?.length));
  const marks = new PlayerMarks(viewport);
  effect(() => marks.show(players.value ?? []));

  const groundAtCursor = (): Vec3 | undefined =>
    editor.pointer?.ground && roundVec3(editor.pointer.ground);
  host.handle({ linked: (seen) => void (players.value = seen), groundAtCursor });

  function goToPlayer(): void {
    const [player] = players.value ?? [];
    if (!player) return log('warning', 'No linked game has said where its player is.');
    const distance = Math.min(viewport.rig.pose.distance, FARTHEST_LOOK);
    viewport.rig.set({ focus: player.position, distance });
  }

  function launchFromCursor(): unknown {
    const start = groundAtCursor();
    return start
      ? host.call('runCommand', 'launchGame', { start })
      : log('warning', 'Point at the ground to launch your game from there.');
  }

  return {
    actions: { 'link.goToPlayer': goToPlayer, 'link.launchFromCursor': launchFromCursor },
    menu: () => (players.value ? [actionItem('link.launchFromCursor')] : []),
    Toolbar: () =>
      hasPlayer.value ? (
        <div class="toolbar-group">
          <ActionButton id="link.goToPlayer" />
        </div>
      ) : null,
  };
};
