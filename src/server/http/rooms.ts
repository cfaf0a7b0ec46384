import type { Context } from 'hono';
import { msg } from '../../core/message.ts';
import { codeIn } from '../../rooms/code.ts';
import { pointsIn } from '../../rooms/host/state.ts';
import { party } from '../../rooms/plans.ts';
import { Problem } from '../problem.ts';
import { FORWARDED_HEADER } from '../rooms/forward.ts';
import { checkWording } from '../services/word-filter.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { sendPacked } from './packed.ts';
import { type ApiParts, addressOf, linkTo, rateLimit, readJson } from './requests.ts';
import { shapes } from './shapes.ts';
import { Turns } from './turns.ts';

/** Room for a list of rounds on designed levels. */
const MOST_BODY_BYTES = 128 * 1024;

export function roomHandlers(parts: ApiParts): Handlers<RoutesUnder<'/rooms'>> {
  const { rooms } = parts;
  const limitOpening = rateLimit(300, 600);
  // Room for several classes behind one address, all coming back at once.
  const limitJoining = rateLimit(3000, 60);
  const turns = new Turns();
  const codeOf = (context: Context): string => codeIn(context.req.param('code') ?? '');
  return {
    'POST /rooms': async (context, player) => {
      const address = addressOf(context, parts);
      await limitOpening(address);
      const { rounds = party(), ...rest } = await readJson(context, shapes.newRoom, MOST_BODY_BYTES);
      const code = await rooms.create(
        { rounds, ...rest },
        player ? { kind: 'player', id: player.id } : { kind: 'address', id: address },
      );
      parts.log.info({ room: code }, 'room opened');
      return [{ code, ...linkTo(context, parts, `room/${code}`) }, 201];
    },
    'GET /rooms/{code}': async (context) => {
      const code = codeOf(context);
      await limitJoining(addressOf(context, parts));
      const { state, isClosed } = await rooms.read(code);
      const points = pointsIn(state);
      const players = state.members
        .filter(({ plays }) => plays)
        .map(({ id, name }) => ({ name, points: points.get(id) ?? 0 }));
      const rounds = state.results.map(({ plan, places, replays }, index) => {
        const route = `${parts.address.base}/api/v1/rooms/${code}/rounds/${index + 1}/replays`;
        return { ...plan, places, replays: Array.from({ length: replays }, (_, number) => `${route}/${number}`) };
      });
      return [
        { code, ...linkTo(context, parts, `room/${code}`), phase: isClosed ? 'closed' : state.phase, players, rounds },
        200,
      ];
    },
    'POST /rooms/{code}/seats': async (context, pupil) => {
      const isForwarded = rooms.isForwarded(context.req.header(FORWARDED_HEADER));
      if (!isForwarded) await limitJoining(addressOf(context, parts));
      const visitor = await readJson(context, shapes.visitor);
      const { name } = visitor;
      if (name && !pupil && !isForwarded && !parts.generatedNames)
        await parts.database.read((transaction) => checkWording(transaction, 'name', name));
      return [await rooms.reserve(codeOf(context), { ...visitor, ...pupil }, isForwarded), 201];
    },
    'GET /rooms/{code}/rounds/{round}/replays/{number}': async (context) => {
      const [round, number] = ['round', 'number'].map((name) => context.req.param(name) ?? '');
      const areNumbers = [round, number].every((text) => /^\d{1,4}$/.test(text));
      const packed = areNumbers && (await rooms.store.readReplay(codeOf(context), Number(round), Number(number)));
      if (!packed) throw new Problem(404, 'not-found', msg('There is no such replay.'));
      return sendPacked(context, packed, (unpack) => turns.take(addressOf(context, parts), unpack));
    },
  };
}
