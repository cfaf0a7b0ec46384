import { KeyRound, LogIn, Pencil, Ticket, UserPlus, UserRound, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog, showDialog } from '../../ui/dialog.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import { t } from '../../ui/text.ts';
import { pupilProfile } from '../device/profile.ts';
import { addressOf } from '../route.ts';
import { serverNeedsInvite, serverState } from '../server.ts';
import { createPlayer, recoverPlayer, renamePlayer } from './accounts.ts';
import { askForInvite } from './joining.ts';
import { allPlayers, choosePlayer, currentPlayer, forgetPlayer, nameOf, type Player } from './players.ts';
import { askForText } from './text-form.tsx';

async function forget(player: Player): Promise<void> {
  const answer = await ask({
    title: t('Take {name} off this device?', { name: nameOf(player) }),
    text: t('Their entries stay on the boards. To play as them again, you will need their recovery code.'),
    answers: [{ value: 'yes', label: t('Take off'), kind: 'danger' }],
  });
  if (answer) forgetPlayer(player.id);
}

function PlayerList({ finish }: { finish(): void }): JSX.Element {
  const instead = (open: () => unknown) => (): void => {
    finish();
    open();
  };
  const choose = ({ id }: Player): void => {
    choosePlayer(id);
    finish();
  };
  return (
    <Dialog title={t('Who is playing?')} onClose={finish}>
      <ul class="player-list">
        {allPlayers().map((player) => {
          const [name, token] = [nameOf(player), player.account?.token];
          const showCode = (): void =>
            showLink(
              t('Recovery code'),
              t('Enter this on another device to play there as {name}. Keep it secret.', { name }),
              token ?? '',
              'code',
            );
          return (
            <li key={player.id}>
              <Button icon={UserRound} pressed={player === currentPlayer()} onClick={() => choose(player)}>
                <bdi>{name}</bdi>
              </Button>
              <Button
                kind="quiet"
                icon={Pencil}
                label={t('Rename {name}', { name })}
                onClick={instead(() =>
                  askForText(t('Rename'), t('Name'), (text) => renamePlayer(player.id, text), { initial: name }),
                )}
              />
              {token && (
                <Button
                  kind="quiet"
                  icon={KeyRound}
                  label={t('Recovery code of {name}', { name })}
                  onClick={instead(showCode)}
                />
              )}
              {allPlayers().length > 1 && (
                <Button
                  kind="quiet"
                  icon={X}
                  label={t('Take {name} off this device', { name })}
                  onClick={instead(() => forget(player))}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div class="dialog-buttons">
        <Button icon={UserPlus} onClick={instead(() => askForText(t('New player'), t('Name'), createPlayer))}>
          {t('New player')}
        </Button>
        {serverState.value === 'there' && (
          <Button
            icon={LogIn}
            onClick={instead(() => askForText(t('From another device'), t('Recovery code'), recoverPlayer))}
          >
            {t('Use a code')}
          </Button>
        )}
        {serverNeedsInvite.value && !currentPlayer().account && (
          <Button icon={Ticket} onClick={instead(askForInvite)}>
            {t('Invite code')}
          </Button>
        )}
        <Button onClick={finish}>{t('Close')}</Button>
      </div>
    </Dialog>
  );
}

/** Shows who is playing, and lets the people who share a device take turns. */
export function PlayerMenu(): JSX.Element {
  const name = nameOf(currentPlayer());
  return (
    <Button
      class="player-menu"
      icon={UserRound}
      label={t('Playing as {name}', { name })}
      href={pupilProfile ? addressOf(['class', pupilProfile.class]) : undefined}
      onClick={() => pupilProfile ?? showDialog((finish) => <PlayerList finish={() => finish()} />)}
    >
      <bdi>{name}</bdi>
    </Button>
  );
}
