import { beforeEach, expect, test } from 'vitest';
import { practice } from '../../../../test/blocks.ts';
import { storedPreferences } from '../../../engine/preferences.ts';
import { ACTIONS, BlocksControls } from './controls.ts';
import { INSTANT_SOFT_DROP, repeatDelay, repeatInterval, softDropSpeed } from './settings.ts';

beforeEach(() => {
  storedPreferences.value = {};
});

/** Plays a script such as "+left 12 -left drop": hold, let ticks pass, let go, tap. */
function handle(script, run = practice('ultra', 'OOO')) {
  const events = [];
  let hear = () => {};
  const after = (result) => {
    for (const event of events.splice(0)) hear(event);
    return result;
  };
  run.listener = (event) => events.push(event);
  const shown = { view: { peek: () => run.view() }, listen: (listener) => (hear = listener) };
  const controls = new BlocksControls(shown, { send: (input) => after(run.apply(input)), notePress: () => {} });
  for (const word of script.split(' ')) {
    for (let tick = 0; tick < Number(word); tick++) {
      controls.tick();
      after(run.tick());
    }
    if (/^[+a-z]/.test(word)) controls.press(word.replace('+', ''));
    if (/^[-a-z]/.test(word)) controls.release(word.replace('-', ''));
  }
  return run.inputs();
}

const timed = (script) => handle(script).join(' ');
const count = (inputs, wanted) => inputs.filter(([, input]) => input === wanted).length;

test('a held direction moves at once, again within the tenth tick, and then every second tick', () => {
  expect(timed('+left 30')).toBe('0,left 9,left 11,left 13,left');
  expect(timed('+left 9 -left 30')).toBe('0,left');
});

test('the delay and the interval are adjustable, also to less than a tick', () => {
  repeatDelay.value = 50;
  repeatInterval.value = 8;
  expect(timed('+right 9')).toBe('0,right 2,right 3,right 3,right');
});

test('an interval of 0 goes straight to the wall, and takes the next piece there before another drop', () => {
  repeatInterval.value = 0;
  expect(timed('+left 12 drop drop')).toMatch(/^0,left (9,left ){3}12,drop (12,left ){4}12,drop/);
});

test('the delay keeps charging between pieces', () => {
  expect(timed('+left 5 drop 7')).toBe('0,left 5,drop 9,left 11,left');
});

test('the latest direction wins, and letting it go resumes the other', () => {
  expect(timed('+left 2 +right 12 -right 4')).toBe('0,left 2,right 11,right 13,right 15,left 17,left');
});

test('soft drop is twenty times gravity, adjustable, or instant', () => {
  expect(count(handle('+down 30 -down 30'), 'down')).toBe(1 + 10);
  const faster = practice('marathon', 'O');
  faster.state.level = 4;
  expect(count(handle('+down 10', faster), 'down')).toBe(1 + 7);
  softDropSpeed.value = 10;
  expect(count(handle('+down 30'), 'down')).toBe(1 + 5);
  softDropSpeed.value = INSTANT_SOFT_DROP;
  expect(count(handle('down'), 'down')).toBe(19);
});

test('a drop within 100 ms after a piece locked by itself is ignored, and one after a drop is not', () => {
  softDropSpeed.value = INSTANT_SOFT_DROP;
  const drops = (script) => count(handle(script), 'drop');
  expect(['down 29 drop', 'down 30 drop', 'down 35 drop', 'down 36 drop', 'drop drop'].map(drops)).toEqual([
    1, 0, 0, 1, 2,
  ]);
});

test('the default keys', () => {
  const keys = ACTIONS.map(({ id, bindings }) => `${id}: ${bindings.filter((code) => !code.startsWith('Pad'))}`);
  expect(keys).toEqual([
    'left: ArrowLeft',
    'right: ArrowRight',
    'down: ArrowDown',
    'drop: Space',
    'cw: ArrowUp,KeyX',
    'ccw: KeyZ',
    'flip: KeyA',
    'hold: KeyC,ShiftLeft,ShiftRight',
  ]);
});
