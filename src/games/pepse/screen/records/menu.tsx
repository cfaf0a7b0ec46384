// The part of Pepse's page that shows what a player has to come back for.
import { BookOpen, Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PageProps } from '../../../../engine/screen.ts';
import { Button } from '../../../../ui/button.tsx';
import { useLoaded } from '../../../../ui/states.tsx';
import { t } from '../../../../ui/text.ts';
import { GoalList } from './goal-list.tsx';
import { activeGoals, GOALS } from './goals.ts';
import { chosenScarf, GOALS_A_SCARF, SCARVES, type Scarf, unlockedScarves, wornScarf } from './scarves.ts';
import { readGoalsMet, readJournal } from './stores.ts';
import './records.css';

function stripesOf({ colours }: Scarf): string {
  const stops = colours.map((colour, index) => `${colour} ${7 * index}px ${7 * (index + 1)}px`);
  return `repeating-linear-gradient(135deg, ${stops.join()})`;
}

function Scarves({ goalsMet }: { goalsMet: number }): JSX.Element {
  const unlocked = unlockedScarves(goalsMet);
  return (
    <div class="pepse-scarves">
      {SCARVES.map((scarf, place) => {
        const isLocked = !unlocked.includes(scarf);
        const label = isLocked
          ? t('{scarf}, after {count} goals', { scarf: scarf.title, count: place * GOALS_A_SCARF })
          : t(scarf.title);
        const wear = (): void => {
          chosenScarf.value = scarf.id;
        };
        return (
          <Button key={scarf.id} label={label} disabled={isLocked} pressed={scarf === wornScarf()} onClick={wear}>
            <span style={{ background: stripesOf(scarf) }}>{isLocked && <Lock size={15} aria-hidden="true" />}</span>
          </Button>
        );
      })}
    </div>
  );
}

export function Menu({ services }: PageProps): JSX.Element {
  const { value: [met, journal] = [new Set<string>(), []] } = useLoaded(
    () => Promise.all([readGoalsMet(services), readJournal(services)]),
    [services],
  );
  return (
    <div class="pepse-records">
      <section class="panel stack">
        <h2>{t('Expedition goals')}</h2>
        <GoalList goals={activeGoals(met).map((goal) => ({ goal, reached: 0 }))} />
        <p class="muted">{t('{met} of {all} met', { met: met.size, all: GOALS.length })}</p>
      </section>
      <section class="panel stack">
        <h2>{t('Scarves')}</h2>
        <Scarves goalsMet={met.size} />
        <p class="muted">{t('Every third goal unlocks one.')}</p>
      </section>
      <section class="panel stack">
        <h2>{t('Journal')}</h2>
        <p class="muted">
          {t(
            '{count, plural, =0 {Every region has a landmark to find.} one {# landmark found.} other {# landmarks found.}}',
            { count: journal.length },
          )}
        </p>
        <Button icon={BookOpen} href="#/pepse/journal">
          {t('Open the journal')}
        </Button>
      </section>
    </div>
  );
}
