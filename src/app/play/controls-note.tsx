import type { JSX } from 'preact';
import { isPadButton, type Keymap } from '../../engine/input/actions.ts';
import type { Device } from '../../engine/input/device.ts';
import type { Screen } from '../../engine/screen.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import { t } from '../../ui/text.ts';
import './play.css';

interface ControlsNoteProps {
  screen: Screen;
  mode: string;
  keymap: Keymap;
  device: Device;
}

/** A mode's main controls on one device, in a line. */
export function ControlsNote({ screen, mode, keymap, device }: ControlsNoteProps): JSX.Element {
  const intro = screen.ownIntros?.[mode] ?? screen.intro;
  if (device === 'touch') return <p class="note">{t(intro.touch)}</p>;
  const keys = intro.keys.filter(({ modes, exceptIn }) => exceptIn !== mode && (modes?.includes(mode) ?? true));
  const codeOf = (action: string): string[] =>
    keymap
      .codesOf(action)
      .filter((code) => isPadButton(code) === (device === 'gamepad'))
      .slice(0, 1);
  return (
    <p class="note note-keys">
      {keys.map(({ actions, does }) => (
        <span key={actions.join()}>
          {actions.flatMap(codeOf).map((code) => (
            <KeyCap key={code} code={code} />
          ))}{' '}
          {t(does)}
        </span>
      ))}
    </p>
  );
}
