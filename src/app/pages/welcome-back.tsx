import { StepForward, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { TOP_LEVEL, VERSUS } from '../../core/versus.ts';
import { findMode, manifests } from '../../manifests.ts';
import { botName } from '../../matches/roster.ts';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { listResults } from '../device/results.ts';
import { themeOf } from '../games.ts';
import { currentPlayer } from '../players/players.ts';
import { listEntries } from '../replays/entries.ts';
import { addressOf } from '../route.ts';
import { beatenLevels, levelAfter } from '../versus/progress.ts';

const MOST_UNFINISHED = 2;

interface Offer {
  kind: 'unfinished' | 'bot';
  game: string;
  label: string;
  text: string;
  href: string;
}

/** Only what was played last in a game: whoever has begun another run has left the one before. */
async function unfinished(): Promise<Offer[]> {
  const own = (await listEntries()).filter(({ player }) => player === currentPlayer().id);
  const latest = own.filter((entry) => own.find(({ manifest }) => manifest === entry.manifest) === entry);
  const offers = latest.flatMap(({ manifest, title, goOn }): Offer[] => {
    const text = t('{game}: {title}', { game: manifest.title, title });
    return goOn ? [{ kind: 'unfinished', game: manifest.id, label: t('Go on'), text, href: goOn }] : [];
  });
  return offers.slice(0, MOST_UNFINISHED);
}

async function nextBots(): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const { id, title } of manifests.filter((manifest) => findMode(manifest.id, VERSUS))) {
    const matches = (await listResults(id)).filter(({ mode }) => mode === VERSUS);
    const beaten = beatenLevels(matches);
    if (matches.length === 0 || beaten.includes(TOP_LEVEL)) continue;
    const level = levelAfter(beaten);
    const text = t('{game}: {title}', { game: title, title: botName(level) });
    const href = addressOf([id, VERSUS], { bot: String(level) });
    offers.push({ kind: 'bot', game: id, label: t('Your next bot'), text, href });
  }
  return offers;
}

/** Where a player left off. Null for a newcomer. */
export async function welcomeBack(): Promise<JSX.Element | null> {
  const offers = (await Promise.all([unfinished(), nextBots()])).flat();
  if (offers.length === 0) return null;
  return (
    <ul class="welcome-back" aria-label={t('Where you left off')}>
      {offers.map(({ kind, game, label, text, href }) => (
        <li key={href} {...themeOf(game)}>
          <Button icon={kind === 'bot' ? Swords : StepForward} href={href}>
            <span class="label">{label}</span> <bdi>{text}</bdi>
          </Button>
        </li>
      ))}
    </ul>
  );
}
