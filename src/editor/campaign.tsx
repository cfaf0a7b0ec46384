import { Globe, LayoutGrid, PencilRuler, Play, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Services } from '../engine/services.ts';
import { Button } from '../ui/button.tsx';
import { Stars } from '../ui/stars.tsx';
import { useLoaded } from '../ui/states.tsx';
import { rich, t } from '../ui/text.ts';
import { designerHref, levelsHref, playHref } from './addresses.ts';
import { campaignLevels, type LevelKind } from './kind.ts';
import { nextInCampaign, starsWon } from './progress.ts';
import './levels.css';

/** For a game's page: the campaign with its stars, and the ways to level selection and the designer. */
export function CampaignMenu<Level>({ kind, services }: { kind: LevelKind<Level>; services: Services }): JSX.Element {
  const { game } = kind;
  const { value: results = [] } = useLoaded(() => services.results(game), [services, game]);
  const levels = campaignLevels(kind);
  const stars = levels.map(({ level }) => starsWon(kind, results, level));
  const won = stars.reduce((sum, count) => sum + count, 0);
  const next = nextInCampaign(kind, results);
  return (
    <section class="campaign panel">
      <header>
        <h2>{t('Campaign')}</h2>
        <span class="campaign-total">
          <Star size={18} class="star-won" aria-hidden="true" />
          {rich('{won} / {total}<unseen> stars</unseen>', { won, total: levels.length * 3 })}
        </span>
        <div class="campaign-links">
          <Button kind="primary" icon={Play} href={playHref(game, { builtin: next.id })}>
            {t('{number}. {name}', { number: levels.indexOf(next) + 1, name: next.name })}
          </Button>
          <Button icon={LayoutGrid} href={levelsHref(game)}>
            {t('All levels')}
          </Button>
          <Button icon={PencilRuler} href={designerHref(game)}>
            {t('Designer')}
          </Button>
          <Button icon={Globe} href={`#/gallery?game=${game}`}>
            {t('Gallery')}
          </Button>
        </div>
      </header>
      <div class="campaign-chapters">
        {kind.campaign.map((chapter) => (
          <div key={chapter.levels[0].id} class="campaign-chapter">
            <h3 class="label">{t(chapter.title)}</h3>
            <ol>
              {chapter.levels.map((level) => {
                const index = levels.indexOf(level);
                return (
                  <li key={level.id}>
                    <a
                      href={playHref(game, { builtin: level.id })}
                      title={t(level.name)}
                      data-won={stars[index] > 0}
                      aria-current={level === next ? 'step' : undefined}
                    >
                      {rich('{number}<unseen>. {name}, </unseen>', { number: index + 1, name: t(level.name) })}
                      <Stars count={stars[index]} size={12} />
                    </a>
                  </li>
                );
              })}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}
