import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { t } from '../../ui/text.ts';
import { Shell } from '../pages/shell.tsx';
import { TextForm } from '../players/text-form.tsx';
import { callServer } from '../server.ts';
import { signIn } from './signing.ts';
import './class.css';

const REFRESH_MS = 5000;

/** Where a pupil picks their name. */
export function JoinClass({ code, hasLeft }: { code: string; hasLeft: boolean }): JSX.Element {
  const [isJoining, setJoining] = useState(false);
  async function pick(name: string): Promise<void> {
    const answers = [{ value: 'yes', label: t('That is me'), kind: 'primary' }] as const;
    if (!(await ask({ title: t('Are you {name}?', { name }), answers, cancel: t('No') }))) return;
    setJoining(true);
    await signIn(code, { name }).finally(() => setJoining(false));
  }
  return (
    <Shell title={t('Join a class')}>
      <div class="page class-join">
        {hasLeft && (
          <p class="panel" role="status">
            {t('You are signed out of the class. See you next lesson!')}
          </p>
        )}
        <h1>{t('Who are you?')}</h1>
        <Loaded load={() => callServer('GET /classes/{code}', { params: { code } })} everyMs={REFRESH_MS}>
          {({ name, freeNames, typesNames }, act) => (
            <>
              <p class="label">
                <bdi>{name}</bdi>
              </p>
              <div class="class-names">
                {freeNames.map((free) => (
                  <Button key={free} disabled={isJoining} onClick={() => act(() => pick(free))}>
                    <bdi>{free}</bdi>
                  </Button>
                ))}
              </div>
              {typesNames && (
                <TextForm
                  label={t('Your first name')}
                  action={t('Join')}
                  onSubmit={(typed) => signIn(code, { name: typed })}
                />
              )}
              <p class="muted">{t('If your name is missing or taken, ask your teacher. Only your class sees it.')}</p>
            </>
          )}
        </Loaded>
      </div>
    </Shell>
  );
}
