// The ways onto a server that need the player's word: an invite code, and a new start after being removed.
import { checkName, nameKey } from '../../ranking/names.ts';
import type { Answer, RouteName } from '../../server/http/routes.ts';
import { t } from '../../ui/text.ts';
import { type Call, callServer, findServer, serverNeedsInvite } from '../server.ts';
import { followRefusal, inviteCode, join, renamePlayer, tokenOf } from './accounts.ts';
import { currentPlayer, nameOf } from './players.ts';
import { askForText } from './text-form.tsx';

/** The name follows as any other does, so that its refusal is not taken for the code's. */
export async function acceptInvite(code: string): Promise<void> {
  const { id, account, barred } = currentPlayer();
  if (!account && !barred) await join(id, null, code.trim());
  inviteCode.value = code.trim();
  await tokenOf(id);
}

export function askForInvite(): Promise<unknown> {
  return askForText(t('This server needs an invite code'), t('Invite code'), acceptInvite, { action: t('Join') });
}

export function joinAgain(): Promise<unknown> {
  const player = currentPlayer();
  async function joinAs(typed: string): Promise<void> {
    const name = checkName(typed);
    if (nameKey(name) === nameKey(nameOf(player)))
      throw new Error(t('Choose another name than the one that was removed.'));
    await join(player.id, name);
    await renamePlayer(player.id, name);
  }
  return askForText(t('Join as a new player'), t('A new name'), joinAs, { action: t('Join') });
}

/** For what cannot be done without an account. Throws why there is none. */
export async function needToken(): Promise<string> {
  await findServer();
  const { id, barred } = currentPlayer();
  if (barred === 'removed')
    throw new Error(t('The host has removed {name} from this server.', { name: nameOf(currentPlayer()) }));
  if (!(await tokenOf(id)) && serverNeedsInvite.value) await askForInvite();
  const token = await tokenOf(id);
  if (!token) throw new Error(t('This server needs an invite code. Ask its host.'));
  return token;
}

export async function callAsPlayer<Name extends RouteName>(name: Name, call: Call<Name>): Promise<Answer<Name>> {
  const token = await needToken();
  return callServer(name, { ...call, token }).catch((error: unknown) => {
    followRefusal(token, error);
    throw error;
  });
}
