// Enforces what the routes declare about who may call them.

import type { Context } from 'hono';
import { type Message, msg } from '../../core/message.ts';
import { PUBLISHED_ID } from '../../formats/level-file.ts';
import { nameKey } from '../../ranking/names.ts';
import { Problem } from '../problem.ts';
import { isLive } from '../services/host-sessions.ts';
import { standingOn } from '../services/level-boards.ts';
import { type Class, type Pupil, pupilWhoIs } from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import { type Player, playerWithToken, wasRemoved } from '../storage/players.ts';
import { findPublication, type Publication } from '../storage/publications.ts';
import { hashOf } from '../storage/secrets.ts';
import { mayUse, type Permit } from '../storage/settings.ts';
import { classGuards } from './class-access.ts';
import { type ApiParts, addressOf, rateLimit, readJson, tokenIn } from './requests.ts';
import type { Access } from './routes/route.ts';
import { shapes } from './shapes.ts';

/** What a handler learns of its caller. */
export interface Callers {
  anyone: undefined;
  'anyone-or-player': Player | undefined;
  /** For a pupil, the name that this room may know them by. In their class's room, the seat is theirs on any device. */
  'room-visitor': { name: string; key?: string } | undefined;
  invited: undefined;
  player: Player;
  'room-opener': Player | undefined;
  publisher: Player;
  author: Publication;
  winner: Publication;
  'class-opener': Player;
  'class-visitor': Class;
  teacher: Class;
  'class-member': Class;
  pupil: Pupil;
  'pupil-or-leaving': Pupil;
  /** The session's token. */
  host: string;
}

export type Guards = { [Kind in Access]: (context: Context) => Promise<Callers[Kind]> };

const NOT_NAMED: Record<Permit, Message> = {
  classes: msg('Only players whom the host has named can open a class here.'),
  rooms: msg('Only players whom the host has named can open a room here.'),
  publishing: msg('Only players whom the host has named can publish here.'),
};

export async function requestedPublication(transaction: Transaction, context: Context): Promise<Publication> {
  const id = context.req.param('id') ?? '';
  const found = PUBLISHED_ID.test(id) ? await findPublication(transaction, id) : undefined;
  if (found) return found;
  throw new Problem(404, 'not-found', msg('The gallery has nothing under that link.'));
}

export function createGuards(parts: ApiParts): Guards {
  const { database, invite } = parts;
  const limitInviteCodes = rateLimit(300, 600);

  async function recognise(context: Context): Promise<Player | undefined> {
    const token = tokenIn(context);
    return token ? database.read((transaction) => playerWithToken(transaction, token)) : undefined;
  }

  async function unlessBanned(context: Context): Promise<Player | undefined> {
    const found = await recognise(context);
    if (found?.banned) throw new Problem(403, 'banned', msg('The host has banned this player from the server.'));
    return found;
  }

  async function player(context: Context): Promise<Player> {
    const found = await unlessBanned(context);
    if (found) return found;
    const token = tokenIn(context);
    if (token && (await database.read((transaction) => wasRemoved(transaction, token))))
      throw new Problem(401, 'unknown-player', msg('The host has removed this player.'), undefined, { removed: true });
    throw new Problem(401, 'unknown-player', msg("This needs a player's token, as Authorization: Bearer."));
  }

  async function permitted<Caller extends Player | undefined>(caller: Caller, permit: Permit): Promise<Caller> {
    if (await database.read((transaction) => mayUse(transaction, permit, caller?.id))) return caller;
    throw new Problem(403, 'not-named', NOT_NAMED[permit]);
  }

  return {
    anyone: async () => undefined,
    'anyone-or-player': recognise,
    ...classGuards(parts, { player, unlessBanned }),
    async 'class-opener'(context): Promise<Player> {
      const caller = await player(context);
      if (await database.read((transaction) => pupilWhoIs(transaction, caller.id)))
        throw new Problem(403, 'not-named', msg('A pupil cannot open a class.'));
      return permitted(caller, 'classes');
    },
    player,
    async invited(context): Promise<undefined> {
      if (invite === undefined) return;
      await limitInviteCodes(addressOf(context, parts));
      const given = (await readJson(context, shapes.joining)).invite;
      if (!given) throw new Problem(403, 'not-invited', msg('This server needs an invite code. Ask its host.'));
      if (hashOf(nameKey(given)) !== hashOf(nameKey(invite)))
        throw new Problem(403, 'not-invited', msg('That is not the invite code of this server.'));
    },
    async 'room-opener'(context): Promise<Player | undefined> {
      const caller = await unlessBanned(context);
      if (!caller && invite !== undefined)
        throw new Problem(403, 'not-invited', msg('Only players with the invite code can open a room here.'));
      return permitted(caller, 'rooms');
    },
    publisher: async (context) => permitted(await player(context), 'publishing'),
    async author(context): Promise<Publication> {
      const { id } = await player(context);
      const publication = await database.read((transaction) => requestedPublication(transaction, context));
      if (publication.author === id) return publication;
      throw new Problem(403, 'not-yours', msg('Only its author can do that.'));
    },
    async winner(context): Promise<Publication> {
      const { id } = await player(context);
      return database.read(async (transaction) => {
        const level = await requestedPublication(transaction, context);
        const hasWon = typeof (await standingOn(transaction, level.id, id))?.merit === 'number';
        if (hasWon || level.author === id) return level;
        throw new Problem(403, 'private', msg("A level's replays open once you have won it without help."));
      });
    },
    // The session is no cookie, so a browser never sends it for another site.
    async host(context): Promise<string> {
      const token = tokenIn(context);
      if (token && (await database.read((transaction) => isLive(transaction, 'session', token, parts.now()))))
        return token;
      throw new Problem(401, 'not-host', msg('This needs a session of the console. Run "recade host-link" for one.'));
    },
  };
}
