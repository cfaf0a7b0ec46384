// What a visitor sees until they are in: the question for their name, or why they cannot come in.
import { DoorClosed } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Message } from '../../core/message.ts';
import { checkName } from '../../ranking/names.ts';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { applyUpdate } from '../install/offline.ts';
import { Shell } from '../pages/shell.tsx';
import { renamePlayer } from '../players/accounts.ts';
import { currentPlayer } from '../players/players.ts';
import { TextForm } from '../players/text-form.tsx';
import { addressOf } from '../route.ts';
import { CodeForm } from './code-form.tsx';
import type { RoomConnection } from './connection.ts';
import './entrance.css';

const NAME_REFUSALS = ['name-needed', 'name-taken', 'bad-argument', 'offensive'];
const REJOINABLE = ['elsewhere', 'bad-message', 'locked', 'full'];

interface DoorProps {
  room: RoomConnection;
  code: string;
  reason: Message;
}

function NameQuestion({ room, code, reason }: DoorProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector('input')?.focus(), []);
  function join(typed: string): void {
    const [name, player] = [checkName(typed), currentPlayer()];
    // The next room need not ask again.
    if (player.name === null) renamePlayer(player.id, name).catch(() => undefined);
    room.connect(name);
  }
  return (
    <div class="entrance entrance-narrow" ref={box}>
      <p class="label">{t('Room {code}', { code: room.code })}</p>
      <h1>{t('Who are you?')}</h1>
      <TextForm
        label={t('Your name')}
        action={t('Join')}
        initial={room.name}
        refusal={code === 'name-needed' ? '' : t(reason)}
        onSubmit={join}
      />
    </div>
  );
}

function Refusal({ room, code, reason }: DoorProps): JSX.Element {
  return (
    <Empty icon={DoorClosed} title={t('Room {code}', { code: room.code })}>
      <h1 class="unseen">{t('Play together')}</h1>
      <p role="alert">{t(reason)}</p>
      {code === 'not-found' && <CodeForm initial={room.code} />}
      {code === 'closed' && (
        <Button href={addressOf(['room', room.code, 'results'])}>{t('Results and replays')}</Button>
      )}
      {code === 'outdated' && (
        <Button kind="primary" onClick={applyUpdate}>
          {t('Reload')}
        </Button>
      )}
      {REJOINABLE.includes(code) && (
        <Button kind="primary" onClick={() => room.connect(currentPlayer().name ?? undefined)}>
          {code === 'elsewhere' ? t('Play here') : t('Try again')}
        </Button>
      )}
      {code === 'full' && room.role === 'player' && (
        <Button href={addressOf(['room', room.code, 'screen'])}>{t('Watch')}</Button>
      )}
    </Empty>
  );
}

export function Door(props: DoorProps): JSX.Element {
  return (
    <Shell title={t('Room {code}', { code: props.room.code })}>
      {NAME_REFUSALS.includes(props.code) ? <NameQuestion {...props} /> : <Refusal {...props} />}
    </Shell>
  );
}
