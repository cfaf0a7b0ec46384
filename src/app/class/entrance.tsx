import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classCodeIn } from '../../classes/code.ts';
import { readNameList } from '../../classes/names.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { orNotify } from '../../ui/toast.tsx';
import { Shell } from '../pages/shell.tsx';
import { callAsPlayer } from '../players/joining.ts';
import { PlayerMenu } from '../players/player-menu.tsx';
import { currentToken } from '../players/players.ts';
import { TextForm } from '../players/text-form.tsx';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { NameList } from './name-list.tsx';
import '../../ui/tools.css';
import './class.css';

function NewClass(): JSX.Element {
  const [name, setName] = useState('');
  const [list, setList] = useState('');
  const [isOpening, setOpening] = useState(false);
  async function open(): Promise<void> {
    const { code } = await callAsPlayer('POST /classes', {
      body: { name: name.trim() || t('My class'), pupils: readNameList(list) },
    });
    location.hash = addressOf(['class', code]);
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setOpening(true);
    if (!isOpening && !(await orNotify(open))) setOpening(false);
  }
  return (
    <form class="panel stack" onSubmit={submit}>
      <h2>{t('Open a class')}</h2>
      <TextField label={t('Name of the class')} value={name} onChange={setName} />
      <NameList text={list} onChange={setList} />
      {list.trim() === '' && <p class="muted">{t('Without a list, pupils type their own names.')}</p>}
      <Button kind="primary" submit disabled={isOpening}>
        {t('Open the class')}
      </Button>
    </form>
  );
}

function goTo(typed: string): void {
  const code = classCodeIn(typed);
  if (!code) throw new Error(t("A class's code is a digit and seven letters."));
  location.hash = addressOf(['class', code]);
}

/** The page at `#/class`. */
export function ClassEntrance(): JSX.Element {
  const token = currentToken();
  const { value } = useLoaded(async () => (token ? callServer('GET /classes', { token }) : undefined), [token]);
  return (
    <Shell title={t('Classes')}>
      <div class="page">
        <header class="page-head">
          <h1>{t('Classes')}</h1>
          <PlayerMenu />
        </header>
        <div class="columns">
          <div class="stack">
            {value && value.classes.length > 0 && (
              <section class="panel stack">
                <h2>{t('Your classes')}</h2>
                <ul class="rows">
                  {value.classes.map(({ code, name, pupils }) => (
                    <li key={code}>
                      <p class="row-text">
                        <bdi>{name}</bdi>
                        <small>{t('{count, plural, one {# pupil} other {# pupils}}', { count: pupils })}</small>
                      </p>
                      <Button
                        icon={ChevronRight}
                        label={t('Open {name}', { name })}
                        href={addressOf(['class', code])}
                      />
                    </li>
                  ))}
                </ul>
              </section>
            )}
            <section class="panel stack">
              <h2>{t('Join a class')}</h2>
              <TextForm label={t('Class code')} action={t('Join')} onSubmit={goTo} />
            </section>
            <section class="panel stack">
              <h2>{t('For teachers')}</h2>
              <p class="muted">
                {t(
                  'Set a pack or a mode, see who is stuck as it happens, and open any replay. Pupils need no account, email or surname.',
                )}
              </p>
              <p class="muted">
                {t(
                  'A class belongs to the player who opens it. Keep your recovery code, from the menu under your name, to reach it from another device.',
                )}
              </p>
            </section>
          </div>
          <NewClass />
        </div>
      </div>
    </Shell>
  );
}
