// Four live runs of Blocks on one canvas. Two players have a key each, and two a gamepad each.
import { useEffect, useMemo } from 'preact/hooks';
import { RunDriver } from '../../../engine/driver.ts';
import { everyFrame } from '../../../engine/frames.ts';
import { Keymap, PAD } from '../../../engine/input/actions.ts';
import { connectPlayer } from '../../../engine/player-input.ts';
import { Recorder } from '../../../runs/run.ts';
import { Pane, SharedCanvas } from '../../../ui/shared-canvas.tsx';
import { logic } from '../../blocks/logic.ts';
import { screen } from '../../blocks/screen/screen.tsx';

const SEATS = [{ code: 'KeyA' }, { code: 'KeyL' }, { code: PAD.a, gamepad: 0 }, { code: PAD.a, gamepad: 1 }];
const PAGE = { command() {}, pause() {}, interrupt() {}, steer() {} };

function seatPlayer({ code, gamepad }, seat) {
  const driver = new RunDriver(Recorder.start(logic.game, { mode: 'sprint' }, 'four'), { coaching: screen.coaching });
  const keymap = new Keymap(`seat-${seat}`, [{ id: 'drop', bindings: [code] }]);
  return { driver, ...connectPlayer(driver, screen, { keymap, gamepad }, PAGE) };
}

export function FourPlayers() {
  const players = useMemo(() => SEATS.map(seatPlayer), []);
  useEffect(() => {
    for (const { hub, driver } of players) {
      hub.attach();
      everyFrame('time', (elapsed) => driver.advance(elapsed));
    }
  }, []);
  return (
    <main class="fullscreen">
      <SharedCanvas>
        <div style="position: absolute; inset: 0; display: grid; grid-template: 1fr 1fr / 1fr 1fr">
          {players.map(({ driver, presentation }, seat) => (
            <section key={seat} style="position: relative" data-pieces={driver.view.value.pieces}>
              <Pane source={driver} presentation={presentation} />
            </section>
          ))}
        </div>
      </SharedCanvas>
    </main>
  );
}
