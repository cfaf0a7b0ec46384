import { Plus, RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Action, Keymap } from '../../engine/input/actions.ts';
import { captureGamepads } from '../../engine/input/gamepad.ts';
import { nameOfCode } from '../../engine/input/key-names.ts';
import { codeOf, pressesFocusedButton } from '../../engine/input/keyboard.ts';
import type { Setting } from '../../engine/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog, DialogButtons, showDialog } from '../../ui/dialog.tsx';
import { KeyCap } from '../../ui/key-cap.tsx';
import { t } from '../../ui/text.ts';
import { notify } from '../../ui/toast.tsx';
import './settings.css';

function Listen({ action, finish }: { action: Action; finish(code?: string): void }): JSX.Element {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const code = codeOf(event);
      // Tab stays the way to Cancel, and Enter the way to press it.
      if (event.repeat || !code || code === 'Tab' || event.metaKey || pressesFocusedButton(event)) return;
      event.preventDefault();
      finish(code === 'Escape' && !action.bindings.includes('Escape') ? undefined : code);
    };
    window.addEventListener('keydown', onKey, { capture: true });
    const stopGamepads = captureGamepads(finish);
    return () => {
      window.removeEventListener('keydown', onKey, { capture: true });
      stopGamepads();
    };
  }, [action, finish]);
  return (
    <Dialog title={t(action.label)} onClose={() => finish()}>
      {/* It takes the first focus from Cancel, so that Enter and Space can be bound. */}
      <div tabIndex={-1}>{t('Press a key or a gamepad button.')}</div>
      <DialogButtons onCancel={finish} />
    </Dialog>
  );
}

async function addBinding(keymap: Keymap, action: Action): Promise<void> {
  const code = await showDialog<string>((finish) => <Listen action={action} finish={finish} />);
  if (!code) return;
  const former = keymap.actions.find(({ id }) => id === keymap.actionOf(code) && id !== action.id);
  keymap.bind(action.id, code);
  if (former) notify(t('{key} no longer does "{action}".', { key: nameOfCode(code), action: former.label }));
}

async function restoreDefaults(keymap: Keymap, settings: readonly Setting[]): Promise<void> {
  const answer = await ask({
    title: t('Restore the defaults?'),
    text:
      settings.length > 0
        ? t('This resets the keys and the settings of this game.')
        : t('This resets the keys of this game.'),
    answers: [{ value: 'restore', label: t('Restore'), kind: 'danger' }],
  });
  if (answer) for (const resettable of [keymap, ...settings]) resettable.reset();
}

export function Bindings({ keymap, settings }: { keymap: Keymap; settings: readonly Setting[] }): JSX.Element {
  return (
    <>
      <ul class="bindings">
        {keymap.actions.map((action) => (
          <li key={action.id}>
            <span>{t(action.label)}</span>
            {keymap.codesOf(action.id).map((code) => (
              <Button
                key={code}
                kind="quiet"
                class="binding"
                label={t('Remove {key} from {action}', { key: nameOfCode(code), action: action.label })}
                onClick={() => keymap.unbind(code)}
              >
                <KeyCap code={code} />
                <X size={13} aria-hidden="true" />
              </Button>
            ))}
            <Button
              icon={Plus}
              label={t('Add a key for {action}', { action: action.label })}
              onClick={() => addBinding(keymap, action)}
            />
          </li>
        ))}
      </ul>
      <div class="dialog-buttons">
        <Button icon={RotateCcw} onClick={() => restoreDefaults(keymap, settings)}>
          {t('Restore defaults')}
        </Button>
      </div>
    </>
  );
}
