import { Check, Crown, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FULL_STRENGTH, LEAST_HANDICAP, MOST_HANDICAP } from '../../core/garbage.ts';
import { checkName } from '../../ranking/names.ts';
import { MOST_TEAMS, type ShownMember, type Snapshot } from '../../rooms/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choices, Slider } from '../../ui/fields.tsx';
import { letterOfTeam } from '../../ui/match/seat.ts';
import { t } from '../../ui/text.ts';
import { TextForm } from '../players/text-form.tsx';
import { serverChoosesNames } from '../server.ts';
import type { RoomConnection } from './connection.ts';
import { Who } from './who.tsx';

const HANDICAP_STEP = 25;

export interface RoomProps {
  room: RoomConnection;
  snapshot: Snapshot;
}

export function playersIn({ members }: Snapshot): ShownMember[] {
  return members.filter(({ plays, presence }) => plays && presence !== 'left');
}

function MemberDialog({
  room,
  snapshot,
  member,
  onClose,
}: RoomProps & { member: ShownMember; onClose(): void }): JSX.Element {
  const change = (fields: Partial<Pick<ShownMember, 'name' | 'team' | 'handicap'>>): void =>
    room.send({ type: 'change-member', member: member.id, ...fields });
  function remove(ban: boolean): void {
    room.send({ type: 'remove-member', member: member.id, ban });
    onClose();
  }
  const teams = Array.from({ length: MOST_TEAMS }, (_, team) => ({ value: String(team), label: letterOfTeam(team) }));
  return (
    <Dialog title={member.name} onClose={onClose}>
      {!serverChoosesNames.value && (
        <TextForm
          label={t('Name')}
          action={t('Rename')}
          initial={member.name}
          onSubmit={(name) => change({ name: checkName(name) })}
        />
      )}
      {snapshot.options.inTeams && (
        <Choices
          label={t('Team')}
          value={String(member.team)}
          choices={teams}
          onChange={(team) => change({ team: Number(team) })}
        />
      )}
      <Slider
        label={t('Attack')}
        note={t('In battles and duels')}
        value={member.handicap}
        least={LEAST_HANDICAP}
        most={MOST_HANDICAP}
        step={HANDICAP_STEP}
        format={(value) => t('{value}%', { value })}
        onChange={(handicap) => change({ handicap })}
      />
      <div class="dialog-buttons">
        {member.id !== snapshot.host && <Button onClick={() => remove(false)}>{t('Remove')}</Button>}
        {member.id !== snapshot.host && member.level === null && (
          <Button kind="danger" onClick={() => remove(true)}>
            {t('Ban')}
          </Button>
        )}
        <Button kind="primary" onClick={onClose}>
          {t('Done')}
        </Button>
      </div>
    </Dialog>
  );
}

function Person({ snapshot, member }: { snapshot: Snapshot; member: ShownMember }): JSX.Element {
  const { id, presence, isReady, level, team, handicap } = member;
  return (
    <>
      <Who player={member} />
      {snapshot.options.inTeams && <span class="badge">{letterOfTeam(team)}</span>}
      {handicap !== FULL_STRENGTH && <span class="badge">{t('{value}%', { value: handicap })}</span>}
      {id === snapshot.host && <Crown role="img" aria-label={t('Host')} />}
      {presence === 'away' && <WifiOff role="img" aria-label={t('Away')} />}
      {isReady && level === null && <Check role="img" aria-label={t('Ready')} />}
    </>
  );
}

/** Who is in the room. The host taps one to change or remove them. */
export function People({ room, snapshot }: RoomProps): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const players = playersIn(snapshot);
  const member = room.canDirect.value ? players.find(({ id }) => id === chosen) : undefined;
  return (
    <>
      <ul
        class="people"
        aria-label={t('Players')}
        data-crowd={players.length > 40 ? 'large' : players.length > 12 ? 'middling' : 'small'}
      >
        {players.map((each) => (
          <li key={each.id} data-presence={each.presence} aria-current={each.id === room.member.value}>
            {room.canDirect.value ? (
              <button type="button" class="person" onClick={() => setChosen(each.id)}>
                <Person snapshot={snapshot} member={each} />
              </button>
            ) : (
              <span class="person">
                <Person snapshot={snapshot} member={each} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {member && <MemberDialog room={room} snapshot={snapshot} member={member} onClose={() => setChosen(undefined)} />}
    </>
  );
}
