import { Check, Coffee, LogOut, Play, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { itemsOf } from '../../classes/assignment.ts';
import { findManifest } from '../../manifests.ts';
import { Button } from '../../ui/button.tsx';
import { confirmed } from '../../ui/dialog.tsx';
import { Empty, Spinner, useLoaded } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { type PupilProfile, pupilProfile } from '../device/profile.ts';
import { themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { deliveries, listUnsentTries } from '../play/tries.ts';
import { currentPlayer, nameOf } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { ClassBoards } from './boards.tsx';
import { assignmentWithId, handEverythingIn, isServerAway, ownWork, type OwnWork as Work } from './own-work.ts';
import { assignedHref } from './playing.ts';
import { forgetPupil } from './signing.ts';
import { goalIn, termsOf } from './words.ts';
import './class.css';
import '../../ui/tools.css';

type Summary = Work['assignments'][number];

async function signOut(profile: PupilProfile): Promise<void> {
  const text = t(
    'The server is out of reach. Work that has not been handed in will be lost, and your teacher will have to free your name.',
  );
  const isOut =
    (await handEverythingIn(profile)) &&
    (await callServer('DELETE /classes/{code}/devices/this', {
      token: profile.token,
      params: { code: profile.class },
    }).then(
      () => true,
      () => false,
    ));
  if (isOut || (await confirmed(t('Sign out anyway?'), text, t('Sign out')))) forgetPupil();
}

function AssignmentCard({ profile, summary }: { profile: PupilProfile; summary: Summary }): JSX.Element | null {
  const { value: assignment } = useLoaded(() => assignmentWithId(profile, summary.id), [summary.id]);
  const { value: unsent = [] } = useLoaded(listUnsentTries, [deliveries.value, summary]);
  if (!assignment) return null;
  const { id, title, game, task } = assignment;
  const items = itemsOf(task);
  const waiting = unsent.flatMap(({ to, replay }) =>
    'assignment' in to && to.assignment === id ? [{ ...to, ...replay.claim }] : [],
  );
  const states = items.map((_, item) => {
    const isWonHere = task.kind === 'pack' && waiting.some((each) => each.item === item && each.outcome === 'won');
    return isWonHere ? 'won' : summary.cells.find((cell) => cell.item === item)?.state;
  });
  const won = states.filter((state) => state === 'won').length;
  const next = Math.max(
    0,
    states.findIndex((state) => state !== 'won'),
  );
  const progress =
    task.kind === 'mode'
      ? goalIn(game, task.mode, task.goal)
      : t('{won, number} of {count, plural, one {# level} other {# levels}} won', { won, count: items.length });
  return (
    <li class="assignment" {...themeOf(game)}>
      <div class="row-text">
        <span class="label">{findManifest(game)?.title}</span>
        <h3>
          <bdi>{title}</bdi>{' '}
          {won === items.length && (
            <span class="badge">
              <Check size={14} aria-hidden="true" /> {t('Done')}
            </span>
          )}
        </h3>
        <small>
          {[progress, ...termsOf(assignment), ...(waiting.length > 0 ? [t('Waiting to be handed in')] : [])].join(
            ' · ',
          )}
        </small>
      </div>
      <Button
        kind={won === items.length ? 'plain' : 'primary'}
        icon={Play}
        label={t('Play {title}', { title })}
        href={assignedHref(assignment, next)}
      >
        {t('Play')}
      </Button>
      {items.length > 1 && (
        <ol class="assignment-items">
          {items.map(({ name }, item) => (
            <li key={item}>
              <a
                href={assignedHref(assignment, item)}
                title={name}
                data-state={states[item]}
                aria-label={
                  states[item] === 'won'
                    ? t('{number}. {name}, won', { number: item + 1, name })
                    : t('{number}. {name}', { number: item + 1, name })
                }
              >
                {states[item] === 'won' ? <Check size={20} aria-hidden="true" /> : item + 1}
              </a>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

/** A pupil's assignments, on the home page and on the class's. */
export function OwnWork(): JSX.Element | null {
  const [profile, work] = [pupilProfile, ownWork.value];
  if (!profile) return null;
  return (
    <section class="panel stack own-work" aria-label={t('Your assignments')}>
      <header class="toolbar">
        <h2>
          <bdi>{nameOf(currentPlayer())}</bdi>{' '}
          {work && (
            <a href={addressOf(['class', profile.class])}>{rich('in <bdi>{name}</bdi>', { name: work.className })}</a>
          )}
        </h2>
        {work?.room && (
          <Button kind="primary" icon={Users} href={addressOf(['room', work.room])}>
            {t("Join the class's room")}
          </Button>
        )}
        <Button kind="quiet" icon={LogOut} onClick={() => signOut(profile)}>
          {t('Sign out')}
        </Button>
      </header>
      {isServerAway.value && (
        <p class="muted">{t('The server is out of reach. Your work is kept, and will be handed in later.')}</p>
      )}
      {!work && !isServerAway.value && <Spinner label={t('Loading')} />}
      {work?.assignments.length === 0 && (
        <Empty icon={Coffee} title={t('Nothing is set yet')}>
          <p>{t('Assignments appear here as soon as your teacher sets them.')}</p>
        </Empty>
      )}
      <ul class="rows">
        {work?.assignments.map((summary) => (
          <AssignmentCard key={summary.id} profile={profile} summary={summary} />
        ))}
      </ul>
    </section>
  );
}

export function PupilPage({ code, isOther }: { code: string; isOther: boolean }): JSX.Element {
  return (
    <Shell title={t('Your assignments')}>
      <div class="page">
        <h1 class="unseen">{t('Your assignments')}</h1>
        {isOther && (
          <p role="alert">
            {t('Someone is signed in to a class on this device. Sign out first, and open the link again.')}
          </p>
        )}
        <OwnWork />
        <ClassBoards code={code} />
      </div>
    </Shell>
  );
}
