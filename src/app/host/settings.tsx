import { LogOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Body } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, TextField } from '../../ui/fields.tsx';
import { type Act, Loaded } from '../../ui/loaded.tsx';
import { t } from '../../ui/text.ts';
import { notify, orNotify } from '../../ui/toast.tsx';
import { PERMITS } from './permits.ts';
import { callAsHost, setSession } from './session.ts';

function save(body: Body<'PATCH /host/settings'>): Promise<void> {
  return callAsHost('PATCH /host/settings', { body }).then(() => notify(t('Saved.')));
}

function wordsIn(text: string): string[] {
  return [...new Set(text.split(/[\n,;\t]/).map((word) => word.trim()))].filter(Boolean);
}

function Words({ settings, act }: { settings: Answer<'GET /host/settings'>; act: Act }): JSX.Element {
  const [blocked, setBlocked] = useState(settings.blockedWords.join('\n'));
  const [allowed, setAllowed] = useState(settings.allowedWords.join('\n'));
  return (
    <section class="panel stack">
      <h2>{t('Names and titles')}</h2>
      <p class="muted">
        {t('Common English obscenities are refused. Names and titles from before stay, and are flagged here.')}
      </p>
      <TextField
        label={t('Refuse these too')}
        note={t('One a line. They count inside other words too.')}
        rows={4}
        value={blocked}
        onChange={setBlocked}
      />
      <TextField
        label={t('Allow these')}
        note={t('Whole words, such as a real name that was refused.')}
        rows={4}
        value={allowed}
        onChange={setAllowed}
      />
      <Button
        kind="primary"
        onClick={() => act(() => save({ blockedWords: wordsIn(blocked), allowedWords: wordsIn(allowed) }))}
      >
        {t('Save the words')}
      </Button>
    </section>
  );
}

export function Settings(): JSX.Element {
  const choices = [
    { value: 'anyone', label: t('Anyone') },
    { value: 'named', label: t('Named players') },
  ] as const;
  const endAll = (): Promise<void> => callAsHost('DELETE /host/sessions', {}).then(() => setSession(null));
  return (
    <Loaded load={() => callAsHost('GET /host/settings', {})}>
      {(settings, act) => (
        <div class="columns">
          <div class="stack">
            <section class="panel stack">
              <h2>{t('Who may')}</h2>
              {PERMITS.map(({ permit, label }) => (
                <Choices
                  key={permit}
                  label={t(label)}
                  choices={choices}
                  value={settings[permit]}
                  onChange={(who) => act(() => save({ [permit]: who }))}
                />
              ))}
              <p class="muted">{t('Name a player with the key beside them, under Players.')}</p>
            </section>
            <section class="panel stack">
              <h2>{t('Sessions')}</h2>
              <p class="muted">{t('A session of this console lasts twelve hours.')}</p>
              <Button icon={LogOut} onClick={() => orNotify(endAll)}>
                {t('Sign out everywhere')}
              </Button>
            </section>
          </div>
          <Words settings={settings} act={act} />
        </div>
      )}
    </Loaded>
  );
}
