// Adding to the gallery: levels, packs, tries, likes and reports.
import type { Context } from 'hono';
import { enterTry } from '../services/level-boards.ts';
import { levelFileOf, type Published, publishLevel, publishPack } from '../services/publishing.ts';
import type { Player } from '../storage/players.ts';
import { addToCounts, changePublication } from '../storage/publications.ts';
import type { Submission } from '../verifier.ts';
import { requestedPublication } from './access.ts';
import { checkShown, type GalleryRoute } from './gallery.ts';
import type { Handlers } from './handlers.ts';
import { type ApiParts, linkTo, rateLimit, readBody, readJson } from './requests.ts';
import { newPack, report } from './routes/gallery.ts';
import type { Answer } from './routes.ts';
import { Turns } from './turns.ts';

/** Room for the longest level and a long win of it. */
const MOST_BODY_BYTES = 1024 * 1024;

export function publishingHandlers(parts: ApiParts): Handlers<Exclude<GalleryRoute, `GET ${string}`>> {
  const { database, verifier, log, now } = parts;
  // Room for a few whole packs at once.
  const limitPublishing = rateLimit(400, 600);
  const limitTries = rateLimit(240, 60);
  const limitOpinions = rateLimit(60, 60);
  const turns = new Turns();

  function verified<Value>(
    context: Context,
    player: Player,
    work: (body: Submission) => Promise<Value>,
  ): Promise<Value> {
    return turns.take(player.id, async () => verifier.admit(await readBody(context, MOST_BODY_BYTES), work));
  }

  function answerTo(
    context: Context,
    { id, isNew, state }: Published,
  ): [Answer<'POST /levels'>, 200] | [Answer<'POST /levels'>, 201] {
    const body = { id, link: linkTo(context, parts, `gallery/${id}`).link, state };
    if (isNew) log.info({ publication: id }, 'published');
    return isNew ? [body, 201] : [body, 200];
  }

  return {
    'POST /levels': async (context, player) => {
      await limitPublishing(player.id);
      const published = await verified(context, player, async (body) => {
        const proven = await body.proveLevel();
        return database.write((transaction) => publishLevel(transaction, player.id, proven, now()));
      });
      return answerTo(context, published);
    },
    'POST /packs': async (context, player) => {
      await limitPublishing(player.id);
      const pack = await readJson(context, newPack);
      return answerTo(context, await database.write((transaction) => publishPack(transaction, player.id, pack, now())));
    },
    'POST /levels/{id}/tries': async (context, player) => {
      await limitTries(player.id);
      const level = checkShown(
        await database.read((transaction) => requestedPublication(transaction, context)),
        player,
        'level',
      );
      const rank = await verified(context, player, async (body) => {
        const judged = await body.judgeTry({ level: levelFileOf(level), rules: level.rules });
        // The level may have been removed meanwhile.
        return database.write(async (transaction) =>
          enterTry(transaction, await requestedPublication(transaction, context), player.id, judged, now()),
        );
      });
      return [{ rank }, 200];
    },
    'DELETE /gallery/{id}': async (_, { id }) => {
      await database.write((transaction) => changePublication(transaction, id, { withdrawn: 1 }));
      return [undefined, 204];
    },
    'PUT /gallery/{id}/like': async (context, player) => {
      await limitOpinions(player.id);
      await database.write(async (transaction) => {
        const { id } = checkShown(await requestedPublication(transaction, context), undefined);
        const added = await transaction.sql
          .insertInto('likes')
          .values({ publication: id, player: player.id })
          .onConflict((conflict) => conflict.doNothing())
          .returning('player')
          .execute();
        await addToCounts(transaction, id, { likes: added.length });
      });
      return [undefined, 204];
    },
    'DELETE /gallery/{id}/like': async (context, player) => {
      await limitOpinions(player.id);
      await database.write(async (transaction) => {
        const { id } = await requestedPublication(transaction, context);
        const own = transaction.sql.deleteFrom('likes').where('publication', '=', id).where('player', '=', player.id);
        await addToCounts(transaction, id, { likes: -(await own.returning('player').execute()).length });
      });
      return [undefined, 204];
    },
    'PUT /gallery/{id}/report': async (context, player) => {
      await limitOpinions(player.id);
      const { reason } = await readJson(context, report);
      await database.write(async (transaction) => {
        const { id } = checkShown(await requestedPublication(transaction, context), undefined);
        await transaction.sql
          .insertInto('reports')
          .values({ publication: id, player: player.id, reason, at: now(), answered: 0 })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      });
      return [undefined, 204];
    },
  };
}
