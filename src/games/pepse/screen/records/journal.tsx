import { BookOpen, Footprints, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { KitPage } from '../../../../editor/page.tsx';
import type { Painter } from '../../../../engine/paint.ts';
import type { PageProps } from '../../../../engine/screen.ts';
import { Button } from '../../../../ui/button.tsx';
import { useTitle } from '../../../../ui/document-title.ts';
import { Picture } from '../../../../ui/picture.tsx';
import { Empty, Problem, Spinner, useLoaded } from '../../../../ui/states.tsx';
import { t } from '../../../../ui/text.ts';
import { type PepseConfig, parseConfig } from '../../rules/config.ts';
import { BLOCK } from '../../rules/world.ts';
import { Landscape } from '../art/landscape.ts';
import { shotsOf } from '../expedition/shots.ts';
import { addressOfPlace, clearingNear } from '../places.ts';
import { chance } from '../scenery/chance.ts';
import { landOf } from '../scenery/land.ts';
import { LANDMARK_KINDS, type Landmark } from '../scenery/landmarks.ts';
import { LOOKS, SEASON_TITLES } from '../scenery/looks.ts';
import { sharePlace } from '../sharing.ts';
import { type Find, keyOf, readJournal } from './stores.ts';
import './records.css';

const PAGE = 12;

interface Entry {
  find: Find;
  config: PepseConfig;
  landmark: Landmark;
}

/** A find whose world this release cannot read is passed over, and stays stored. */
function entriesOf(finds: readonly Find[]): Entry[] {
  return finds.flatMap((find) => {
    try {
      const config = parseConfig({ world: find.world });
      return { find, config, landmark: landOf(config, find.seed).geography.landmarkOf(find.stretch) };
    } catch {
      return [];
    }
  });
}

/** As Expedition shows it, where no tree stands before it. */
function portraitOf({ find, config }: Entry): Painter {
  const land = landOf({ ...config, mode: 'expedition' }, find.seed);
  const focus = land.geography.landmarkOf(find.stretch).column * BLOCK;
  const days = 0.26 * chance(land.world, 'landmark', find.stretch, 4);
  return (brush, screenWidth, screenHeight) => {
    const scale = screenHeight / 620;
    const [width, height] = [screenWidth / scale, screenHeight / scale];
    const framed = { left: focus - width / 2, top: height * 0.74, width, height, scale };
    const moment = { ticks: 0, focus, days, parallax: false };
    new Landscape().paintExpedition(...shotsOf(brush, brush.getTransform().a, land, framed, moment), [], 1);
  };
}

function Card({ entry }: { entry: Entry }): JSX.Element {
  const { find, config, landmark } = entry;
  const paint = useMemo(() => portraitOf(entry), [entry]);
  const { world, geography } = useMemo(() => landOf(config, find.seed), [entry]);
  const place = { ...config, start: clearingNear(world, landmark.column * BLOCK) };
  const { title } = landmark;
  return (
    <li class="panel pepse-find">
      <Picture paint={paint} />
      {landmark.giant && <span class="badge">{t('Giant')}</span>}
      <div>
        <h2>{t(title)}</h2>
        <p class="muted">
          {t('{region}, {season}', {
            region: LOOKS[landmark.region].title,
            season: SEASON_TITLES[geography.seasonFor(landmark.column)],
          })}
        </p>
      </div>
      <Button icon={Link} label={t('Link to {title}', { title })} onClick={() => sharePlace(place, find.seed)} />
      <Button
        kind="primary"
        icon={Footprints}
        label={t('Roam at {title}', { title })}
        href={addressOfPlace(place, find.seed)}
      />
    </li>
  );
}

function Entries({ entries }: { entries: readonly Entry[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  if (entries.length === 0) {
    return (
      <Empty icon={BookOpen} title={t('No landmarks yet')}>
        <p>{t('Every region has one. Reach it in Roam or Expedition, and it is kept here.')}</p>
        <Button kind="primary" icon={Footprints} href="#/pepse/roam">
          {t('Roam')}
        </Button>
      </Empty>
    );
  }
  return (
    <div class="stack">
      <p class="muted">
        {t(
          '{count, plural, one {# landmark} other {# landmarks}}, {kinds} of {all} kinds, {giants, plural, =0 {no giant yet} one {# giant} other {# giants}}',
          {
            count: entries.length,
            kinds: new Set(entries.map(({ landmark }) => landmark.kind)).size,
            all: LANDMARK_KINDS.length,
            giants: entries.filter(({ landmark }) => landmark.giant).length,
          },
        )}
      </p>
      <ul class="pepse-finds">
        {entries.slice(0, shown).map((entry) => (
          <Card key={keyOf(entry.find)} entry={entry} />
        ))}
      </ul>
      {shown < entries.length && <Button onClick={() => setShown(shown + PAGE)}>{t('Show more')}</Button>}
    </div>
  );
}

export function Journal({ services }: PageProps): JSX.Element {
  useTitle(t('Pepse journal'));
  const { value: entries, error } = useLoaded(() => readJournal(services).then(entriesOf), [services]);
  if (error) return <Problem title={t('The journal cannot be opened')} error={error} back="#/pepse" />;
  return (
    <KitPage game="pepse" heading={t('Journal')}>
      {entries ? <Entries entries={entries} /> : <Spinner label={t('Opening the journal')} />}
    </KitPage>
  );
}
