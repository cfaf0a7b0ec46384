import { Bot, Gamepad2, Play, Pointer, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Manifest } from '../../core/manifest.ts';
import { VERSUS } from '../../core/versus.ts';
import { PAD } from '../../engine/input/actions.ts';
import { steerMenu, watchGamepads } from '../../engine/input/gamepad.ts';
import { codeOf, isForPage } from '../../engine/input/keyboard.ts';
import type { Preference } from '../../engine/preferences.ts';
import type { VersusScreen } from '../../engine/screen.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, Switch } from '../../ui/fields.tsx';
import { KeyCap } from '../../ui/key-cap.tsx';
import { rich, t } from '../../ui/text.ts';
import { listResults } from '../device/results.ts';
import { Shell } from '../pages/shell.tsx';
import { addressOf } from '../route.ts';
import { Ladder } from './ladder.tsx';
import {
  canClaim,
  type Lineup,
  MOST_LINEUP_SEATS,
  obstacleIn,
  playersOf,
  storedLineup,
  teamsOf,
  withChange,
  withClaim,
  withSeat,
} from './lineup.ts';
import { LobbySeat } from './lobby-seat.tsx';
import { beatenLevels, levelAfter } from './progress.ts';
import { GAMEPADS, SERIES_LENGTHS } from './series.ts';
import type { ScreenWithVersus } from './session.ts';
import './lobby.css';

const HALVES = ['left', 'right'] as const;
const KEYS_SHOWN = 4;

/** A press on a free half of the keyboard, or on a free gamepad, claims a seat. A seated gamepad steers the page. */
function useClaims(stored: Preference<Lineup>, { keyboardHalves }: VersusScreen, start: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const half = HALVES.find((side) => Object.values(keyboardHalves[side]).flat().includes(codeOf(event)));
      if (!half || isForPage(event, new Set()) || !canClaim(stored.value, half)) return;
      event.preventDefault();
      stored.value = withClaim(stored.value, half);
    };
    window.addEventListener('keydown', onKey);
    const stops = GAMEPADS.map((gamepad, number) => {
      const onButton = (code: string): void => {
        const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
        if (dialog) steerMenu(dialog, code);
        else if (code === PAD.b) history.back();
        else if (canClaim(stored.value, gamepad)) stored.value = withClaim(stored.value, gamepad);
        else if (code === PAD.start) start();
        else steerMenu(document.querySelector('main'), code);
      };
      return watchGamepads(onButton, undefined, number);
    });
    return () => {
      window.removeEventListener('keydown', onKey);
      for (const stop of stops) stop();
    };
  }, []);
}

interface InvitationProps {
  game: string;
  stored: Preference<Lineup>;
  versus: VersusScreen;
}

function Invitation({ game, stored, versus }: InvitationProps): JSX.Element {
  const lineup = stored.value;
  const [nextLevel, setNextLevel] = useState(1);
  useEffect(() => void listResults(game).then((results) => setNextLevel(levelAfter(beatenLevels(results)))), [game]);
  const level = lineup.seats.findLast((seat) => seat.level !== null)?.level ?? nextLevel;
  const change = (changed: Lineup): void => {
    stored.value = changed;
  };
  const addByTouch = (): void => {
    const claimed = withClaim(lineup, 'touch');
    // Whoever taps this is at the screen too.
    change(claimed.seats.length === lineup.seats.length ? withClaim(claimed, 'touch') : claimed);
  };
  return (
    <li class="lobby-seat lobby-invitation">
      <p class="label lobby-keys">{t('Press to join')}</p>
      {HALVES.filter((half) => canClaim(lineup, half)).map((half) => (
        <Button
          key={half}
          kind="quiet"
          class="lobby-keys"
          label={half === 'left' ? t('Join with the left keys') : t('Join with the right keys')}
          onClick={() => change(withClaim(lineup, half))}
        >
          {Object.values(versus.keyboardHalves[half])
            .slice(0, KEYS_SHOWN)
            .map(([code]) => (
              <KeyCap key={code} code={code} />
            ))}
        </Button>
      ))}
      {GAMEPADS.some((gamepad) => canClaim(lineup, gamepad)) && (
        <p class="muted lobby-gamepad">
          <Gamepad2 size={20} aria-hidden="true" /> {rich('Gamepad {button}', { button: <KeyCap code={PAD.a} /> })}
        </p>
      )}
      {navigator.maxTouchPoints > 0 && canClaim(lineup, 'touch') && (
        <Button icon={Pointer} onClick={addByTouch}>
          {t('Share this screen')}
        </Button>
      )}
      <Button icon={Bot} onClick={() => change(withSeat(lineup, { level }))}>
        {t('Add a bot')}
      </Button>
    </li>
  );
}

export function Lobby({ manifest, screen }: { manifest: Manifest; screen: ScreenWithVersus }): JSX.Element {
  const stored = storedLineup(manifest.id);
  const lineup = stored.value;
  const [players, teams, obstacle] = [playersOf(lineup), teamsOf(lineup), obstacleIn(lineup)];
  const change = (changed: Lineup): void => {
    stored.value = changed;
  };
  const start = (): void => {
    if (!obstacleIn(stored.value)) location.hash = addressOf([manifest.id, VERSUS], { play: 'lineup' });
  };
  useClaims(stored, screen.versus, start);
  const title = t('{game} Versus', { game: manifest.title });
  return (
    <Shell title={title}>
      <div class="stack lobby">
        <header class="page-head">
          <h1>{title}</h1>
          <Button icon={Users} href="#/room">
            {t('Play on several devices')}
          </Button>
        </header>
        <section class="panel stack" aria-label={t('Your own match')}>
          <ul class="lobby-seats">
            {lineup.seats.map((seat, index) => (
              <LobbySeat
                key={index}
                game={manifest.id}
                screen={screen}
                seat={seat}
                player={players[index]}
                team={teams[index]}
                inTeams={lineup.inTeams}
                onChange={(changed) => change(withChange(lineup, index, changed))}
                onRemove={() => change({ ...lineup, seats: lineup.seats.toSpliced(index, 1) })}
              />
            ))}
            {lineup.seats.length < MOST_LINEUP_SEATS && (
              <Invitation game={manifest.id} stored={stored} versus={screen.versus} />
            )}
          </ul>
          <div class="lobby-foot">
            <Choices
              label={t('First to')}
              value={String(lineup.firstTo)}
              choices={SERIES_LENGTHS.map((wins) => ({ value: String(wins), label: String(wins) }))}
              onChange={(wins) => change({ ...lineup, firstTo: Number(wins) })}
            />
            <Switch label={t('Teams')} value={lineup.inTeams} onChange={(inTeams) => change({ ...lineup, inTeams })} />
            <p class="muted" role="status">
              {obstacle}
            </p>
            <Button kind="primary" icon={Play} disabled={obstacle !== undefined} onClick={start}>
              {t('Start')}
            </Button>
          </div>
        </section>
        <Ladder manifest={manifest} />
        <section class="panel stack">
          <h2>{t('How to play')}</h2>
          <div class="prose">{screen.versus.howToPlay()}</div>
        </section>
      </div>
    </Shell>
  );
}
