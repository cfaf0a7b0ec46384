import { BatteryCharging, Heart, Rocket } from 'lucide-preact';
import type { JSX } from 'preact';
import { deviceInHand } from '../../../../engine/input/device.ts';
import { Arena, Field, Stat } from '../../../../ui/arena.tsx';
import { Button } from '../../../../ui/button.tsx';
import { numberOf, rich, t } from '../../../../ui/text.ts';
import { REST_ENERGY } from '../../rules/voyage/move.ts';
import { SECTOR_SIZE, SECTORS } from '../../rules/voyage/position.ts';
import { OFFER_EFFECTS, OFFER_NAMES } from '../../rules/voyage/upgrades.ts';
import type { VoyageView } from '../../rules/voyage/view.ts';
import { Grid } from '../grid.tsx';
import { pinnedTo } from '../pinned.ts';
import { isUnderWay, type VoyageControls } from './controls.ts';
import { OfferPicture, Offers } from './offers.tsx';
import { lookOf } from './trait-looks.ts';
import {
  briefingOf,
  eventsInWords,
  isHarmful,
  moveInWords,
  movesLeft,
  outlookInWords,
  reportOf,
  STORM_WARNING,
} from './words.ts';
import './hud.css';

interface Props {
  controls: VoyageControls;
}

interface PipsProps {
  count: number;
  /** What the move that is aimed at would leave. */
  after: number;
  most: number;
  icon?: JSX.Element;
}

function Pips({ count, after, most, icon }: PipsProps): JSX.Element {
  const stateOf = (pip: number): string => {
    if (pip < count) return pip < after ? 'full' : 'losing';
    return pip < after ? 'gaining' : 'empty';
  };
  return (
    <span class="voyage-pips" aria-hidden="true">
      {Array.from({ length: most }, (_, pip) => (
        <i key={pip} data-pip={stateOf(pip)}>
          {icon}
        </i>
      ))}
    </span>
  );
}

function Stats({ controls }: Props): JSX.Element {
  const view = controls.run.view.value;
  const { sector, hull, mostHull, energy, cap, score } = view;
  const aim = controls.aim.value;
  const after = (aim && controls.previewOf(aim)?.after) ?? view;
  return (
    <>
      <Stat id="sector" label={t('Sector')} value={sector} unit={`/ ${SECTORS}`} />
      <Stat id="hull" label={t('Hull')} value={hull}>
        <Pips count={hull} after={after.hull} most={mostHull} icon={<Heart />} />
      </Stat>
      <Stat id="energy" label={t('Energy')} value={energy}>
        <Pips count={energy} after={after.energy} most={cap ?? energy} />
      </Stat>
      <Stat
        id={movesLeft(view) <= STORM_WARNING ? 'last-moves' : 'moves-left'}
        label={t('Moves left')}
        value={movesLeft(view)}
      />
      <Stat id="score" label={t('Score')} value={numberOf(score)} />
    </>
  );
}

function Briefing({ view }: { view: VoyageView }): JSX.Element {
  const { name, colour } = lookOf(view.trait);
  return (
    <p class="voyage-panel voyage-briefing" style={{ '--hue': colour }}>
      <b>{t(name)}</b>
      <span>{isUnderWay(view) ? briefingOf(view) : eventsInWords(view.lastTurn)}</span>
    </p>
  );
}

/** What the move that is aimed at will cause, or else what has just cost hull. */
function Outlook({ controls }: Props): JSX.Element | null {
  const [view, aim] = [controls.run.view.value, controls.aim.value];
  if (aim && isUnderWay(view)) {
    const foreseen = controls.previewOf(aim);
    return (
      <p class="voyage-panel voyage-outlook" data-harmful={foreseen && isHarmful(foreseen.events)}>
        <b>{moveInWords(view, aim, foreseen)}</b>
        <span>{outlookInWords(view, aim, foreseen)}</span>
      </p>
    );
  }
  if (!isHarmful(view.lastTurn)) return null;
  return (
    <p class="voyage-panel voyage-outlook" data-harmful="true">
      <b>{t('The ship was hit')}</b>
      <span>{eventsInWords(view.lastTurn)}</span>
    </p>
  );
}

/** In the first sector, a finger is told what its tap means, where it is looking. */
function TapHint({ controls }: Props): JSX.Element | null {
  const [view, aim] = [controls.run.view.value, controls.aim.value];
  if (!aim || view.sector > 1 || !isUnderWay(view) || deviceInHand.value !== 'touch') return null;
  const foreseen = controls.previewOf(aim);
  const hurts = foreseen && isHarmful(foreseen.events);
  return (
    <p class="zap-tag" data-harmful={hurts} style={pinnedTo(aim, controls.layout.value)} aria-hidden="true">
      <b>{!foreseen ? moveInWords(view, aim, foreseen) : hurts ? t('Costs hull') : t('Tap again')}</b>
    </p>
  );
}

function Upgrades({ view }: { view: VoyageView }): JSX.Element {
  return (
    <ul class="voyage-upgrades" aria-label={t('Upgrades')}>
      {view.upgrades.map((upgrade) => (
        <li key={upgrade}>
          <OfferPicture offer={upgrade} />
          <p>
            <b>{t(OFFER_NAMES[upgrade])}</b> {t(OFFER_EFFECTS[upgrade])}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** On a touch screen, Rest takes aim first, as a tap on the ship does, unless it is safe. */
function Buttons({ controls }: Props): JSX.Element {
  const [view, aim] = [controls.run.view.value, controls.aim.value];
  const hurts = isHarmful(controls.previewOf(view.ship)?.events ?? []);
  const usesTouch = deviceInHand.value === 'touch';
  const rest = (): void => (usesTouch && hurts ? controls.aimAt(view.ship) : controls.press('rest'));
  return (
    <div class="zap-buttons">
      <Button
        keepsFocus
        class={hurts ? 'voyage-rest voyage-rest-hurts' : 'voyage-rest'}
        icon={BatteryCharging}
        disabled={!isUnderWay(view)}
        onClick={rest}
      >
        {hurts ? t('Rest is unsafe') : t('Rest +{energy}', { energy: REST_ENERGY })}
      </Button>
      {usesTouch && (
        <Button
          class="zap-jump"
          kind="primary"
          icon={Rocket}
          disabled={!aim || !controls.previewOf(aim)}
          onClick={() => controls.press('jump')}
        >
          {t('Go')}
        </Button>
      )}
    </div>
  );
}

export function VoyageHud({ controls }: Props): JSX.Element {
  const view = controls.run.view.value;
  const aside = (
    <div class="zap-aside voyage-aside" data-ending={view.ending}>
      <p class="unseen" role="status">
        {reportOf(view)}
      </p>
      <Upgrades view={view} />
      <Briefing view={view} />
      <Outlook controls={controls} />
      {controls.play && <Buttons controls={controls} />}
    </div>
  );
  return (
    <Arena
      class="zap voyage"
      aspect={SECTOR_SIZE.width / SECTOR_SIZE.height}
      stats={<Stats controls={controls} />}
      aside={aside}
    >
      <Field>
        {view.offers.length > 0 ? <Offers controls={controls} /> : controls.play && <Grid controls={controls} />}
        <TapHint controls={controls} />
      </Field>
    </Arena>
  );
}

/** For the end screen: how far the voyage came, and with what. */
export function VoyageSummary({ view }: { view: VoyageView }): JSX.Element {
  const cleared = view.ending === 'gate' ? SECTORS : view.sector - 1;
  return (
    <div class="voyage-summary">
      <Pips count={cleared} after={cleared} most={SECTORS} />
      <p>{rich('<b>{cleared}</b> of {all} sectors cleared', { cleared, all: SECTORS })}</p>
      {view.upgrades.length > 0 && (
        <p class="muted">{view.upgrades.map((upgrade) => t(OFFER_NAMES[upgrade])).join(' · ')}</p>
      )}
    </div>
  );
}
