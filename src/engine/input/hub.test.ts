import { beforeEach, expect, test } from 'vitest';
import { msg } from '../../core/message.ts';
import { storedPreferences } from '../preferences.ts';
import { Keymap } from './actions.ts';
import { InputHub } from './hub.ts';

const actions = [
  { id: 'left', label: msg('Left'), bindings: ['ArrowLeft', 'KeyA'] },
  { id: 'drop', label: msg('Drop'), bindings: ['Space'] },
];

function setUp() {
  const heard = [];
  const keymap = new Keymap('test', actions);
  const hub = new InputHub(keymap, {
    press: (action) => heard.push(`+${action}`) > 0,
    release: (action) => heard.push(`-${action}`),
  });
  return { heard, keymap, hub };
}

beforeEach(() => {
  storedPreferences.value = {};
});

test('a held key presses once, and an action is held until its last key goes up', () => {
  const { heard, hub } = setUp();
  for (const code of ['Space', 'Space', 'KeyA', 'ArrowLeft', 'KeyQ']) hub.down(code);
  hub.up('KeyA');
  expect(heard).toEqual(['+drop', '+left', '+left']);
  hub.releaseAll();
  hub.up('Space');
  expect(heard.slice(3)).toEqual(['-drop', '-left']);
});

test('rebinding takes a key from the action that had it, and can be undone', () => {
  const { keymap } = setUp();
  keymap.bind('drop', 'KeyA');
  expect([keymap.codesOf('left'), keymap.codesOf('drop')]).toEqual([['ArrowLeft'], ['Space', 'KeyA']]);
  keymap.reset();
  expect(keymap.actionOf('KeyA')).toBe('left');
});

test('damaged bindings read as the defaults', () => {
  storedPreferences.value = { 'test.bindings': { left: 7 } };
  expect(setUp().keymap.actionOf('ArrowLeft')).toBe('left');
});
