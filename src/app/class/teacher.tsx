import { ClipboardList, Link, LogOut, Plus, QrCode as QrIcon, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Message, msg } from '../../core/message.ts';
import { Button } from '../../ui/button.tsx';
import { confirmed, Dialog, showDialog } from '../../ui/dialog.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import { type Act, Loaded } from '../../ui/loaded.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { Empty } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { notify } from '../../ui/toast.tsx';
import { Shell } from '../pages/shell.tsx';
import { callAsPlayer } from '../players/joining.ts';
import { deviceKey } from '../room/device-key.ts';
import { addressOf } from '../route.ts';
import { ClassBoards } from './boards.tsx';
import { WorkGrid } from './grid.tsx';
import { loadProgress, type Progress } from './progress.ts';
import { Roster } from './roster.tsx';
import '../../ui/tools.css';
import './class.css';

/** A look costs the server two rows, unless something has changed. */
const REFRESH_MS = 400;

export const TABS: Record<string, Message> = { '': msg('Work'), pupils: msg('Pupils'), boards: msg('Boards') };

function Invitation({ progress: { code, link, isLinkLocal } }: { progress: Progress }): JSX.Element {
  return (
    <div class="class-invitation">
      {!isLinkLocal && <QrCode text={link} />}
      <div>
        <p class="muted">
          {rich('Go to <b>{address}</b> and type', { address: link.replace(/^https?:\/\/|\/?#.*/g, '') })}
        </p>
        <p class="class-code">{code}</p>
        {isLinkLocal && (
          <p class="form-problem">
            {rich('Only this computer can reach the server. For other devices, stop it and run <b>{command}</b>.', {
              command: 'npm start -- --host 0.0.0.0',
            })}
          </p>
        )}
      </div>
    </div>
  );
}

function project(progress: Progress): unknown {
  return showDialog((finish) => (
    <Dialog title={progress.name} wide onClose={finish}>
      <Invitation progress={progress} />
      <Button onClick={finish}>{t('Close')}</Button>
    </Dialog>
  ));
}

async function openRoom(code: string): Promise<void> {
  const room = await callAsPlayer('POST /classes/{code}/rooms', { params: { code }, body: { key: deviceKey() } });
  location.hash = addressOf(['room', room.code, 'screen']);
}

async function endLesson(code: string): Promise<void> {
  const text = t(
    "Every pupil's device hands in what it has, and forgets them. Their work comes back when they sign in again.",
  );
  if (!(await confirmed(t('End the lesson?'), text, t('End the lesson')))) return;
  await callAsPlayer('DELETE /classes/{code}/devices', { params: { code } });
  notify(t('The lesson has ended.'));
}

function ClassView({ progress, tab, act }: { progress: Progress; tab: string; act: Act }): JSX.Element {
  const { code, name, link, pupils, grid } = progress;
  const here = pupils.filter(({ signedIn }) => signedIn).length;
  const setWork = (
    <Button kind="primary" icon={Plus} href={addressOf(['class', code, 'set'])}>
      {t('Set work')}
    </Button>
  );
  return (
    <>
      <header class="page-head">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {grid && setWork}
        <Button icon={Users} onClick={() => act(() => openRoom(code))}>
          {t('Open a room')}
        </Button>
        <Button icon={LogOut} disabled={here === 0} onClick={() => act(() => endLesson(code))}>
          {t('End the lesson')}
        </Button>
      </header>
      <section class="panel toolbar class-door" aria-label={t('How to join')}>
        <Invitation progress={progress} />
        <p role="status">{t('{here, number} of {count, number} signed in', { here, count: pupils.length })}</p>
        <Button kind="quiet" icon={QrIcon} onClick={() => project(progress)}>
          {t('Show large')}
        </Button>
        <Button
          kind="quiet"
          icon={Link}
          onClick={() => showLink(t('Invite'), t('Whoever has it can pick a free name.'), link)}
        >
          {t('Link')}
        </Button>
      </section>
      <nav class="tabs" aria-label={t('Class')}>
        {Object.entries(TABS).map(([part, label]) => (
          <a
            key={part}
            href={addressOf(part ? ['class', code, part] : ['class', code])}
            aria-current={part === tab ? 'page' : undefined}
          >
            {t(label)}
          </a>
        ))}
      </nav>
      {tab === 'pupils' && <Roster progress={progress} act={act} />}
      {tab === 'boards' && <ClassBoards code={code} />}
      {tab === '' && grid && <WorkGrid progress={progress} grid={grid} act={act} />}
      {tab === '' && !grid && (
        <Empty icon={ClipboardList} title={t('Nothing is set yet')}>
          <p>{t('Choose a ready lesson, a pack or a mode. Every try then shows here as it happens.')}</p>
          {setWork}
        </Empty>
      )}
    </>
  );
}

export function TeacherPage({ code, tab, assignment }: { code: string; tab: string; assignment: string }): JSX.Element {
  const latest = useRef<Progress | undefined>(undefined);
  async function load(): Promise<Progress> {
    latest.current = await loadProgress(code, assignment, latest.current);
    return latest.current;
  }
  return (
    <Shell title={t('Class')}>
      <div class="page class-page">
        <Loaded load={load} everyMs={REFRESH_MS}>
          {(progress, act) => <ClassView progress={progress} tab={tab} act={act} />}
        </Loaded>
      </div>
    </Shell>
  );
}
