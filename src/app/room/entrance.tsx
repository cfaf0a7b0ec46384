import { Gamepad2, Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/match/face.tsx';
import { colourOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { Shell } from '../pages/shell.tsx';
import { callAsPlayer } from '../players/joining.ts';
import { currentToken } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer, Refused } from '../server.ts';
import { CodeForm } from './code-form.tsx';
import { deviceKey } from './device-key.ts';
import './entrance.css';

/** The names only choose the faces. */
const CROWD = ['a', 'b', 'c', 'd', 'e'];

export function Entrance(): JSX.Element {
  const [isOpening, setOpening] = useState(false);
  async function open(...page: string[]): Promise<void> {
    setOpening(true);
    try {
      const body = { key: deviceKey() };
      // A room needs no account, unless the host of the server says so.
      const { code } = await callServer('POST /rooms', { token: currentToken(), body }).catch((error: unknown) => {
        if (error instanceof Refused && error.code === 'not-invited') return callAsPlayer('POST /rooms', { body });
        throw error;
      });
      location.hash = addressOf(['room', code, ...page]);
    } catch (error) {
      notifyProblem(t('No room was opened. {cause}', { cause: causeOf(error) }));
      setOpening(false);
    }
  }
  return (
    <Shell title={t('Play together')}>
      <div class="entrance">
        <div class="entrance-crowd">
          {CROWD.map((name, colour) => (
            <Face key={name} player={{ name, level: null }} colour={colourOfTeam(colour)} mood="glad" />
          ))}
        </div>
        <h1>{t('Play together')}</h1>
        <p class="muted">
          {t('Everyone plays on their own phone or computer, with no account and nothing to install.')}
        </p>
        <div class="columns">
          <section class="panel stack">
            <h2>{t('Open a room')}</h2>
            <Button kind="primary" icon={Gamepad2} disabled={isOpening} onClick={() => open()}>
              {t('Host and play here')}
            </Button>
            <Button icon={Tv} disabled={isOpening} onClick={() => open('screen')}>
              {t('Make this the big screen')}
            </Button>
          </section>
          <section class="panel stack">
            <h2>{t('Join a room')}</h2>
            <CodeForm />
            <p class="muted">{t("Type the five letters from the host's screen, or scan the square beside them.")}</p>
          </section>
        </div>
      </div>
    </Shell>
  );
}
