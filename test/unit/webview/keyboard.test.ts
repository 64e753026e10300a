import assert from 'node:assert/strict';
import { listKeys, pressable } from '../../../webview/controls/keyboard';

/** Returns whether the key goes on to VS Code. */
function send(handler, key, fields = {}) {
  let passes = true;
  const stopPropagation = () => (passes = false);
  handler({
    key,
    target: 'it',
    currentTarget: 'it',
    preventDefault() {},
    stopPropagation,
    ...fields,
  });
  return passes;
}

describe('the keys of a long list', () => {
  function answer(current, key, fields = {}, count = 3) {
    let done;
    const choose = (index) => (done = `choose ${index}`);
    const open = (index) => (done = `open ${index}`);
    const passes = send(listKeys({ count, current, choose, open }), key, fields);
    return passes ? (done ?? 'passed on') : done;
  }

  it('step from the chosen row, or start at either end', () => {
    assert.equal(answer(1, 'ArrowDown'), 'choose 2');
    assert.equal(answer(1, 'ArrowUp'), 'choose 0');
    assert.equal(answer(-1, 'ArrowDown'), 'choose 0');
    assert.equal(answer(-1, 'ArrowUp'), 'choose 2');
  });

  it('stop at the ends, and still keep the arrow from nudging the selection', () => {
    assert.equal(answer(2, 'ArrowDown'), undefined);
    assert.equal(answer(0, 'ArrowUp'), undefined);
  });

  it('open the chosen row, unless Enter is for a button in it', () => {
    assert.equal(answer(1, 'Enter'), 'open 1');
    assert.equal(answer(-1, 'Enter'), 'passed on');
    assert.equal(answer(1, 'Enter', { target: 'button' }), 'passed on');
  });

  it('leave other keys, chords and an empty list alone', () => {
    assert.equal(answer(1, 'f'), 'passed on');
    assert.equal(answer(1, 'ArrowUp', { altKey: true }), 'passed on');
    assert.equal(answer(-1, 'ArrowDown', {}, 0), 'passed on');
  });
});

describe('a pressable row', () => {
  it('takes Enter and Space, but not those of a button in it or of a chord', () => {
    let presses = 0;
    const { onKeyDown } = pressable(() => presses++);
    assert.ok(!send(onKeyDown, 'Enter') && !send(onKeyDown, ' '));
    assert.ok(send(onKeyDown, 'Enter', { target: 'button' }));
    assert.ok(send(onKeyDown, 'Enter', { ctrlKey: true }));
    assert.equal(presses, 2);
  });
});
