// What an address under `#/GAME/versus` opens: a saved match, one against a bot, one of the lobby's lineup, or the lobby.
import type { JSX } from 'preact';
import type { Game } from '../../core/game.ts';
import type { Manifest } from '../../core/manifest.ts';
import { TOP_LEVEL } from '../../core/versus.ts';
import type { Screen } from '../../engine/screen.ts';
import { loadLogic } from '../../manifests.ts';
import { t } from '../../ui/text.ts';
import { againstBot, obstacleIn, storedLineup } from './lineup.ts';
import { Lobby } from './lobby.tsx';
import { MatchPage } from './play.tsx';
import { LEVELS } from './progress.ts';
import { firstRound, type Round, savedRound } from './round.ts';

async function roundAt(game: Game, params: URLSearchParams): Promise<Round | undefined> {
  const [saved, bot, seed] = ['match', 'bot', 'seed'].map((name) => params.get(name) ?? undefined);
  if (saved !== undefined) return savedRound(game, saved);
  if (bot !== undefined) {
    if (!LEVELS.includes(Number(bot))) throw new Error(t('Bots have the levels 1 to {top}.', { top: TOP_LEVEL }));
    return firstRound(game, againstBot(Number(bot)), seed);
  }
  const lineup = storedLineup(game.id).value;
  return params.has('play') && !obstacleIn(lineup) ? firstRound(game, lineup, seed) : undefined;
}

export async function versusPage(manifest: Manifest, given: Screen, params: URLSearchParams): Promise<JSX.Element> {
  if (!given.versus) throw new Error(t('This game has no matches.'));
  const screen = { ...given, versus: given.versus };
  const logic = await loadLogic(manifest.id);
  const first = await roundAt(logic.game, params);
  if (!first) return <Lobby manifest={manifest} screen={screen} />;
  return <MatchPage manifest={manifest} screen={screen} logic={logic} first={first} />;
}
