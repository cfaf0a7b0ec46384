import { LayoutGrid, PencilRuler, Play, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Services } from '../engine/services.ts';
import { Button } from '../ui/button.tsx';
import { Stars } from '../ui/stars.tsx';
import { useLoaded } from '../ui/states.tsx';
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
  const next = nextInCampaign(kind, results);
  return (
    <section class="campaign panel">
      <header>
        <h2>Campaign</h2>
        <span class="campaign-total">
          <Star size={18} class="star-won" aria-hidden="true" />
          {stars.reduce((sum, count) => sum + count, 0)} / {levels.length * 3}
          <span class="unseen"> stars</span>
        </span>
        <div class="campaign-links">
          <Button kind="primary" icon={Play} href={playHref(game, { builtin: next.id })}>
            {levels.indexOf(next) + 1}. {next.name}
          </Button>
          <Button icon={LayoutGrid} href={levelsHref(game)}>
            All levels
          </Button>
          <Button icon={PencilRuler} href={designerHref(game)}>
            Designer
          </Button>
        </div>
      </header>
      <div class="campaign-chapters">
        {kind.campaign.map((chapter) => (
          <div key={chapter.title} class="campaign-chapter">
            <h3 class="label">{chapter.title}</h3>
            <ol>
              {chapter.levels.map((level) => {
                const index = levels.indexOf(level);
                return (
                  <li key={level.id}>
                    <a
                      href={playHref(game, { builtin: level.id })}
                      title={level.name}
                      data-won={stars[index] > 0}
                      aria-current={level === next ? 'step' : undefined}
                    >
                      {index + 1}
                      <span class="unseen">. {level.name}, </span>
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
