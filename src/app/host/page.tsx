import { KeyRound, LogOut } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type Message, msg } from '../../core/message.ts';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { orNotify } from '../../ui/toast.tsx';
import { loadKinds } from '../gallery/kinds.ts';
import { Shell } from '../pages/shell.tsx';
import { addressOf, replaceAddress } from '../route.ts';
import { callServer, Refused } from '../server.ts';
import { Entries } from './entries.tsx';
import { Publications } from './gallery.tsx';
import { Log } from './log.tsx';
import { Overview } from './overview.tsx';
import { Players } from './players.tsx';
import { callAsHost, session, setSession } from './session.ts';
import { Settings } from './settings.tsx';
import './host.css';
import '../../ui/tools.css';

const TABS: Record<string, Message> = {
  '': msg('Now'),
  players: msg('Players'),
  entries: msg('Entries'),
  gallery: msg('Levels'),
  settings: msg('Rules'),
  log: msg('Log'),
};

interface ConsoleProps {
  tab: string;
  /** Why the link that led here did not work. */
  refusal: string | undefined;
  children: ComponentChildren;
}

function Console({ tab, refusal, children }: ConsoleProps): JSX.Element {
  const signOut = (): Promise<void> => callAsHost('DELETE /host/sessions/this', {}).then(() => setSession(null));
  return (
    <Shell title={t('Console')}>
      <div class="page">
        <header class="page-head">
          <h1>{t('Console')}</h1>
          {session.value && (
            <Button kind="quiet" icon={LogOut} onClick={() => orNotify(signOut)}>
              {t('Sign out')}
            </Button>
          )}
        </header>
        {session.value ? (
          <>
            <nav class="tabs" aria-label={t('Console')}>
              {Object.entries(TABS).map(([name, label]) => (
                <a
                  key={name}
                  href={addressOf(name ? ['host', name] : ['host'])}
                  aria-current={name === tab ? 'page' : undefined}
                >
                  {t(label)}
                </a>
              ))}
            </nav>
            {children}
          </>
        ) : (
          <Empty icon={KeyRound} title={t('This is for the host')}>
            {refusal && <p role="alert">{refusal}</p>}
            <p>
              {rich('On the server, run <b>{command}</b> and open the link that it prints. There is no password.', {
                command: 'recade host-link',
              })}
            </p>
          </Empty>
        )}
      </div>
    </Shell>
  );
}

/** Returns why the key did not work, if it did not. Where the server is away, the address keeps it for another try. */
async function signIn(key: string): Promise<string | undefined> {
  const refusal = await callServer('POST /host/sessions', { body: { key } }).then(
    ({ token }) => setSession(token),
    (error: unknown) => {
      if (error instanceof Refused) return error.message;
      throw error;
    },
  );
  replaceAddress('#/host');
  return refusal ?? undefined;
}

/** `#/host` and its tabs. Undefined if there is no such tab. */
export async function hostPage([tab = '', board]: string[], params: URLSearchParams): Promise<JSX.Element | undefined> {
  if (!Object.hasOwn(TABS, tab)) return undefined;
  const key = params.get('key');
  const refusal = key ? await signIn(key) : undefined;
  return (
    <Console tab={tab} refusal={refusal}>
      {tab === '' && <Overview />}
      {tab === 'players' && <Players />}
      {tab === 'entries' && <Entries name={board} params={params} />}
      {tab === 'gallery' && <Publications kinds={await loadKinds()} params={params} />}
      {tab === 'settings' && <Settings />}
      {tab === 'log' && <Log />}
    </Console>
  );
}
