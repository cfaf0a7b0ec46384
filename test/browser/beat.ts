import { levelFile, packLevel } from '../../src/formats/level-file.ts';
import { study } from '../../src/games/beat/coach/proof.ts';
import { TEMPO_OF } from '../../src/games/beat/rules/tempo.ts';

export const addressOf = (level) => `beat/level?code=${packLevel(levelFile('beat', 'Test', level))}`;

/** The tap that starts the clock and the intended presses, as `[down, up]` in ticks of a run without a crash. */
export function pressesFor(level) {
  const runUp = TEMPO_OF[level.bpm].ticksPerBar;
  return [[0, 1], ...study(level).presses.map(({ tick, until }) => [runUp + tick, runUp + until])];
}

/** Lets a held game pass from one tick to another, with key events that bear their exact times. */
export const play = (page, presses, from, to, perSecond = 10) =>
  page.evaluate(
    (given) => {
      const timeOf = (tick) => window.runBegan + (tick * 1000) / 60;
      if (given.from === 0) {
        window.passFrame(window.heldTime);
        window.runBegan = window.heldTime;
      }
      const events = given.presses
        .flatMap(([down, up]) => [
          { type: 'keydown', tick: down },
          { type: 'keyup', tick: up },
        ])
        .filter(({ tick }) => tick >= given.from && tick < given.to);
      while (window.heldTime < timeOf(given.to)) {
        window.heldTime = Math.min(timeOf(given.to), window.heldTime + 1000 / given.perSecond);
        while (events.length > 0 && timeOf(events[0].tick) < window.heldTime) {
          const { type, tick } = events.shift();
          const event = new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true, cancelable: true });
          document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeOf(tick) }));
        }
        window.passFrame(window.heldTime);
      }
    },
    { presses, from, to, perSecond },
  );
