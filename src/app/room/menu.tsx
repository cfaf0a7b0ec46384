import { ListOrdered, LogOut, Menu, Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { botName } from '../../matches/roster.ts';
import type { RoomOptions } from '../../rooms/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';
import { addressOf } from '../route.ts';
import { LEVELS } from '../versus/progress.ts';
import { Invitation } from './invitation.tsx';
import { People, type RoomProps } from './people.tsx';
import { Rounds } from './rounds.tsx';
import { SkipRound } from './skip-round.tsx';

/** Choosing a level adds the bot. */
export function AddBot({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  return (
    <select
      class="text-input add-bot"
      aria-label={t('Add a bot')}
      onChange={({ currentTarget }) => {
        room.send({ type: 'add-bot', level: Number(currentTarget.value) });
        currentTarget.selectedIndex = 0;
      }}
    >
      <option hidden>{t('Add a bot')}</option>
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          {t('{name}, level {level}', { name: botName(level), level })}
        </option>
      ))}
    </select>
  );
}

function HostControls({ room, snapshot }: RoomProps): JSX.Element {
  const { options, members } = snapshot;
  const own = members.find(({ id }) => id === room.member.value);
  const change = (changed: Partial<RoomOptions>): void => room.send({ type: 'change-options', options: changed });
  return (
    <>
      <div>
        {own && (
          <Switch
            label={t('I play too')}
            value={own.plays}
            onChange={(plays) => room.send({ type: 'change-member', member: own.id, plays })}
          />
        )}
        <Switch
          label={t('Teams')}
          note={t('In battles. Tap a player to move them.')}
          value={options.inTeams}
          onChange={(inTeams) => change({ inTeams })}
        />
        <Switch
          label={t('Reactions')}
          value={options.hasReactions}
          onChange={(hasReactions) => change({ hasReactions })}
        />
        <Switch
          label={t('Lock the room')}
          note={t('Nobody new can join.')}
          value={options.isLocked}
          onChange={(isLocked) => change({ isLocked })}
        />
      </div>
      {snapshot.phase !== 'lobby' && (
        <>
          <People room={room} snapshot={snapshot} />
          <AddBot room={room} />
          <Rounds room={room} snapshot={snapshot} />
        </>
      )}
    </>
  );
}

/** All that is not needed at every moment. The round goes on behind it. */
export function RoomMenu({ room, snapshot }: RoomProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const isUnderWay = ['briefing', 'countdown', 'playing'].includes(snapshot.phase);
  function skip(): void {
    room.send({ type: 'skip' });
    close();
  }
  return (
    <>
      <Button keepsFocus kind="quiet" icon={Menu} label={t('Room menu')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('Room {code}', { code: room.code })} onClose={close}>
          <div class="room-menu">
            <Button kind="primary" onClick={close}>
              {t('Back to the room')}
            </Button>
            {room.canDirect.value && isUnderWay && <SkipRound onSkip={skip} />}
            {room.role === 'player' && (
              <a class="button" href={addressOf(['room', room.code, 'screen'])} target="_blank" rel="noopener">
                <Tv size={20} aria-hidden="true" /> {t('Open the big screen')}
              </a>
            )}
            {snapshot.last && (
              <a class="button" href={addressOf(['room', room.code, 'results'])} target="_blank" rel="noopener">
                <ListOrdered size={20} aria-hidden="true" /> {t('Results and replays')}
              </a>
            )}
            <Button icon={LogOut} href="#/" onClick={() => room.leave()}>
              {t('Leave the room')}
            </Button>
            {snapshot.phase !== 'lobby' && <Invitation code={room.code} />}
            {room.canDirect.value && <HostControls room={room} snapshot={snapshot} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
