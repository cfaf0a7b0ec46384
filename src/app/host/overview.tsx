import { Download, Ticket } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import { confirmed } from '../../ui/dialog.tsx';
import { download } from '../../ui/download.ts';
import { Figures } from '../../ui/figures.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import { type Act, Loaded } from '../../ui/loaded.tsx';
import { momentOf, rich, t } from '../../ui/text.ts';
import { orNotify } from '../../ui/toast.tsx';
import { today } from '../challenge/today.ts';
import { addressOf } from '../route.ts';
import { Ladders } from './ladders.tsx';
import { callAsHost, fetchBackup } from './session.ts';
import '../../ui/tools.css';

type Now = Answer<'GET /host/overview'>;

const REFRESH_MS = 5000;

function sentenceOf({ kind, name, what }: Now['latest'][number]): JSX.Element {
  if (kind === 'player') return rich('<bdi>{name}</bdi> joined', { name });
  if (kind === 'entry') return rich('<bdi>{name}</bdi> entered {board}', { name, board: what });
  return rich('<bdi>{name}</bdi> published <bdi>{title}</bdi>', { name, title: what });
}

async function closeRoom(code: string): Promise<void> {
  const text = t('Everyone in it is sent out. Its results stay.');
  if (await confirmed(t('Close room {code}?', { code }), text, t('Close the room')))
    await callAsHost('DELETE /host/rooms/{code}', { params: { code } });
}

function Rooms({ rooms, act }: { rooms: Now['rooms']; act: Act }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{t('Rooms in use')}</h2>
      {rooms.length === 0 && <p class="muted">{t('No room is open.')}</p>}
      <ul class="rows">
        {rooms.map(({ code, players, phase }) => (
          <li key={code}>
            <p class="row-text">
              <a href={addressOf(['room', code, 'screen'])}>{code}</a>
              <small>
                {phase === 'lobby'
                  ? t('{players, plural, one {# player} other {# players}} in the lobby', { players })
                  : t('{players, plural, one {# player} other {# players}} at play', { players })}
              </small>
            </p>
            <Button label={t('Close room {code}', { code })} onClick={() => act(() => closeRoom(code))}>
              {t('Close')}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function BackupButton(): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  async function save(): Promise<void> {
    setBusy(true);
    await orNotify(async () => download(`recade-${today()}.backup`, await fetchBackup()));
    setBusy(false);
  }
  return (
    <Button icon={Download} disabled={isBusy} onClick={save}>
      {isBusy ? t('Making the backup…') : t('Download a backup')}
    </Button>
  );
}

export function Overview(): JSX.Element {
  const count = (number: number): string => t('{count, number}', { count: number });
  return (
    <Loaded load={() => callAsHost('GET /host/overview', {})} everyMs={REFRESH_MS}>
      {({ players, levels, openReports, invite, rooms, latest }, act) => (
        <>
          <section class="panel stack">
            <Figures
              figures={[
                [t('Players'), count(players)],
                [t('Levels'), count(levels)],
                [t('Rooms'), count(rooms.length)],
                [t('Reports'), count(openReports)],
              ]}
            />
            <div class="toolbar">
              {openReports > 0 && (
                <Button kind="primary" href={addressOf(['host', 'gallery'], { only: 'reported' })}>
                  {t('{count, plural, one {Answer # report} other {Answer # reports}}', { count: openReports })}
                </Button>
              )}
              <BackupButton />
              {invite && (
                <Button icon={Ticket} onClick={() => showLink(t('Invite'), t('Whoever has it can join.'), invite)}>
                  {t('Invite link')}
                </Button>
              )}
            </div>
          </section>
          <div class="columns">
            <div class="stack">
              <Rooms rooms={rooms} act={act} />
              <Ladders />
            </div>
            <section class="panel stack">
              <h2>{t('Lately')}</h2>
              {latest.length === 0 && <p class="muted">{t('Nobody has joined yet.')}</p>}
              <ul class="rows">
                {latest.map((happening, index) => (
                  <li key={index}>
                    <p class="row-text">
                      {sentenceOf(happening)}
                      <small>{momentOf(happening.at)}</small>
                    </p>
                  </li>
                ))}
              </ul>
            </section>
          </div>
        </>
      )}
    </Loaded>
  );
}
