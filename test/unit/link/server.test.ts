import assert from 'node:assert/strict';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { rowsOf } from '../../../src/core/io/baked/rows';
import { linkTo } from '../../support/link';

describe('the live link', () => {
  it('sends the whole level, and then only what an edit changed', async () => {
    const editor = await linkTo('sample/Levels/outpost.level.json');
    try {
      const socket = new WebSocket(editor.url);
      const next = async () => readBaked((await once(socket, 'message'))[0]).sections;
      const whole = await next();
      assert.deepEqual(rowsOf(whole[0]), [{ version: 1, whole: true, level: editor.file }]);
      editor.update('extra', { position: [1, 2, 3] });
      const change = await next();
      assert.deepEqual(
        change.map(({ kind, rows }) => [kind, rows]),
        [
          ['link', 1],
          ['entities', 1],
        ],
      );
    } finally {
      await editor.close();
    }
  });
});
