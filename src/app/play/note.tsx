import { Bot, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isPadButton } from '../../stage/input/actions.ts';
import { deviceInHand } from '../../stage/input/device.ts';
import { preference } from '../../stage/preferences.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { KeyCap } from '../../stage/widgets/key-cap.tsx';
import { AUTO_SPEEDS, autoSpeed } from './coaching.ts';
import type { Session } from './session.ts';

/** By this many inputs a player has found the controls. */
const INPUTS_TO_LEARN = 14;

function Intro({ session, game }: { session: Session; game: string }): JSX.Element | null {
  const { screen, keymap } = session.parts;
  const device = deviceInHand.value;
  const learnt = preference(`${game}.learnt-${device}`, false, (stored) => stored === true);
  const hasLearnt = session.inputCount.value >= INPUTS_TO_LEARN;
  useEffect(() => {
    if (hasLearnt && !learnt.value) learnt.value = true;
  });
  if (learnt.value) return null;
  if (device === 'touch') return <p class="note">{screen.intro.touch}</p>;
  const keys = screen.intro.keys.filter(({ exceptIn }) => exceptIn !== session.run.config.mode);
  const codeOf = (action: string): string[] =>
    keymap
      .codesOf(action)
      .filter((code) => isPadButton(code) === (device === 'gamepad'))
      .slice(0, 1);
  return (
    <p class="note note-keys">
      {keys.map(({ actions, does }) => (
        <span key={does}>
          {actions.flatMap(codeOf).map((code) => (
            <KeyCap key={code} code={code} />
          ))}{' '}
          {does}
        </span>
      ))}
    </p>
  );
}

/** The line beside the game: the coach's reason while it helps, and the controls the first time. */
export function Note({ session, game }: { session: Session; game: string }): JSX.Element {
  const { mode, reason } = session.coaching;
  const Icon = mode.value === 'auto' ? Bot : Lightbulb;
  const faster = (): void => {
    autoSpeed.value = AUTO_SPEEDS[(AUTO_SPEEDS.indexOf(autoSpeed.value) + 1) % AUTO_SPEEDS.length];
  };
  return (
    <div aria-live={mode.value === 'auto' ? 'off' : 'polite'}>
      {mode.value === 'off' ? (
        <>
          {session.waiting && <p class="note note-ready">The clock starts with your first move.</p>}
          <Intro session={session} game={game} />
        </>
      ) : (
        <div class="note note-coach">
          <Icon size={20} aria-hidden="true" />
          <p data-coach={mode.value}>{reason.value ?? 'Thinking…'}</p>
          {mode.value === 'auto' && (
            <Button keepsFocus label={`Speed of automatic play: ${autoSpeed.value}×`} onClick={faster}>
              {autoSpeed.value}×
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
