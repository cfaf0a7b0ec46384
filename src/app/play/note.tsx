import { Bot, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { AUTO_SPEEDS, autoSpeed } from '../../engine/coaching.ts';
import { deviceInHand } from '../../engine/input/device.ts';
import { preference } from '../../engine/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { ControlsNote } from './controls-note.tsx';
import type { Session } from './session.ts';

/** By this many inputs a player has found the controls. */
const INPUTS_TO_LEARN = 14;

function Intro({ session }: { session: Session }): JSX.Element | null {
  const { keymap, driver, page } = session;
  const { screen, manifest, mode } = page;
  const device = deviceInHand.value;
  const subject = screen.ownIntros?.[mode.id] ? `${manifest.id}.${mode.id}` : manifest.id;
  const learnt = preference(`${subject}.learnt-${device}`, false, (stored) => stored === true);
  const hasLearnt = driver.inputCount.value >= INPUTS_TO_LEARN;
  useEffect(() => {
    if (hasLearnt && !learnt.value) learnt.value = true;
  });
  if (learnt.value) return null;
  return <ControlsNote screen={screen} mode={mode.id} keymap={keymap} device={device} />;
}

/** The line beside the game: the coach's reason while it helps, and the controls the first time. */
export function Note({ session }: { session: Session }): JSX.Element {
  const { mode, message } = session.driver.coaching;
  const Icon = mode.value === 'auto' ? Bot : Lightbulb;
  const faster = (): void => {
    autoSpeed.value = AUTO_SPEEDS[(AUTO_SPEEDS.indexOf(autoSpeed.value) + 1) % AUTO_SPEEDS.length];
  };
  return (
    <div aria-live={mode.value === 'auto' ? 'off' : 'polite'}>
      {mode.value === 'off' ? (
        <>
          {session.driver.waiting && <p class="note note-ready">{t('The clock starts with your first move.')}</p>}
          <Intro session={session} />
        </>
      ) : (
        <div class="note note-coach">
          <Icon size={20} aria-hidden="true" />
          <p data-coach={mode.value}>{message.value ? t(message.value) : t('Thinking…')}</p>
          {mode.value === 'auto' && (
            <Button
              keepsFocus
              label={t('Speed of automatic play: {speed}×', { speed: autoSpeed.value })}
              onClick={faster}
            >
              {autoSpeed.value}×
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
