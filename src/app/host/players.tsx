import { Ban, KeyRound, Pencil, SearchX, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, Body } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import { confirmed, Dialog, DialogButtons, showDialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import type { Act } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { dateOf, t } from '../../ui/text.ts';
import { askForText } from '../players/text-form.tsx';
import { PERMITS } from './permits.ts';
import { SearchList } from './search-list.tsx';
import { callAsHost } from './session.ts';
import '../../ui/tools.css';

type Player = Answer<'GET /host/players'>['players'][number];
type Change = Body<'PATCH /host/players/{id}'>;

function change({ id }: Player, body: Change): Promise<void> {
  return callAsHost('PATCH /host/players/{id}', { params: { id }, body });
}

function rename(player: Player): Promise<unknown> {
  const title = t('Rename {name}', { name: player.name });
  return askForText(title, t('Name'), (name) => change(player, { name }), { initial: player.name });
}

async function ban(player: Player): Promise<void> {
  const text = t('They keep their entries and levels, and can add nothing until you lift the ban.');
  if (await confirmed(t('Ban {name}?', { name: player.name }), text, t('Ban'))) await change(player, { banned: true });
}

async function remove({ id, name }: Player): Promise<void> {
  const text = t('Their entries, replays, levels and classes go for good.');
  if (await confirmed(t('Remove {name}?', { name }), text, t('Remove')))
    await callAsHost('DELETE /host/players/{id}', { params: { id } });
}

function RightsDialog({ player, finish }: { player: Player; finish(change?: Change): void }): JSX.Element {
  const [permits, setPermits] = useState(player.permits);
  const [mayRename, setMayRename] = useState(false);
  return (
    <Dialog title={t('What {name} may do', { name: player.name })} onClose={() => finish()}>
      <p class="muted">{t('These count where the settings let only named players do them.')}</p>
      <div>
        {PERMITS.map(({ permit, label }) => (
          <Switch
            key={permit}
            label={t(label)}
            value={permits.includes(permit)}
            onChange={(isOn) => setPermits(isOn ? [...permits, permit] : permits.filter((other) => other !== permit))}
          />
        ))}
        {player.nameLocked && (
          <Switch label={t('Choose their own name again')} value={mayRename} onChange={setMayRename} />
        )}
      </div>
      <DialogButtons onCancel={finish}>
        <Button kind="primary" onClick={() => finish({ permits, ...(mayRename && { nameLocked: false }) })}>
          {t('Save')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

async function setRights(player: Player): Promise<void> {
  const rights = await showDialog<Change>((finish) => <RightsDialog player={player} finish={finish} />);
  if (rights) await change(player, rights);
}

function Row({ player, act }: { player: Player; act: Act }): JSX.Element {
  const { id, name, joinedAt, banned, flagged, permits } = player;
  return (
    <li>
      <p class="row-text">
        <bdi>{name}</bdi> {flagged && <span class="badge badge-alert">{t('Flagged')}</span>}{' '}
        {banned && <span class="badge badge-alert">{t('Banned')}</span>}{' '}
        {PERMITS.map(
          ({ permit, label }) =>
            permits.includes(permit) && (
              <span key={permit} class="badge">
                {t(label)}
              </span>
            ),
        )}
        <small>{t('Joined {date} · {id}', { date: dateOf(joinedAt), id })}</small>
      </p>
      <div class="row-actions">
        <Button
          kind="quiet"
          icon={Pencil}
          label={t('Rename {name}', { name })}
          onClick={() => act(() => rename(player))}
        />
        <Button
          kind="quiet"
          icon={KeyRound}
          label={t('What {name} may do', { name })}
          onClick={() => act(() => setRights(player))}
        />
        {banned ? (
          <Button
            kind="quiet"
            icon={Undo2}
            label={t('Lift the ban on {name}', { name })}
            onClick={() => act(() => change(player, { banned: false }))}
          />
        ) : (
          <Button kind="quiet" icon={Ban} label={t('Ban {name}', { name })} onClick={() => act(() => ban(player))} />
        )}
        <Button
          kind="quiet"
          icon={Trash2}
          label={t('Remove {name}', { name })}
          onClick={() => act(() => remove(player))}
        />
      </div>
    </li>
  );
}

export function Players(): JSX.Element {
  return (
    <SearchList
      searchLabel={t('Search names')}
      filters={[
        { value: 'flagged', label: t('Flagged') },
        { value: 'banned', label: t('Banned') },
        { value: 'named', label: t('Named') },
      ]}
      load={(query) => callAsHost('GET /host/players', { query })}
    >
      {({ players }, act) => (
        <>
          {players.length === 0 && <Empty icon={SearchX} title={t('No players match')} />}
          <ul class="rows">
            {players.map((player) => (
              <Row key={player.id} player={player} act={act} />
            ))}
          </ul>
        </>
      )}
    </SearchList>
  );
}
