import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Painter } from '../../../../engine/paint.ts';
import { Picture } from '../../../../ui/picture.tsx';
import { rich, t } from '../../../../ui/text.ts';
import { offerIndexOf } from '../../rules/voyage/game.ts';
import { OFFER_EFFECTS, OFFER_NAMES, type Offer } from '../../rules/voyage/upgrades.ts';
import { paintAt, ship } from '../art.ts';
import type { VoyageControls } from './controls.ts';
import { lookOf } from './trait-looks.ts';
import { OFFER_LOOKS, partOf } from './upgrade-looks.ts';

const painters = new Map<Offer, Painter>();

/** The ship with one upgrade fitted. */
export function OfferPicture({ offer }: { offer: Offer }): JSX.Element {
  const paint: Painter =
    painters.get(offer) ??
    ((brush, width, height): void => {
      for (const piece of [ship, partOf(offer)]) paintAt(brush, piece, width / 2, height / 2, width / 1.4);
    });
  painters.set(offer, paint);
  return <Picture class="voyage-picture" paint={paint} />;
}

/** The choice between sectors. It lies over the chart. */
export function Offers({ controls }: { controls: VoyageControls }): JSX.Element {
  const { run, play, offerAim } = controls;
  const { offers, sector, nextTrait, hull, mostHull } = run.view.value;
  const advised = offerIndexOf(run.advice.value?.inputs[0] ?? '');
  const panel = useRef<HTMLElement>(null);
  useSignalEffect(() => {
    const aimed = panel.current?.querySelectorAll('button')[offerAim.value];
    if (play && !play.paused.value && !run.automatic.value) aimed?.focus({ preventScroll: true });
  });
  return (
    <section ref={panel} class="voyage-offers" aria-label={t('Choose one')}>
      <h2>{t('Sector {sector} cleared', { sector })}</h2>
      <p class="muted">{t('Choose one')}</p>
      {offers.map((offer, index) => (
        <button
          key={offer}
          type="button"
          disabled={!play}
          data-advised={index === advised}
          style={{ '--hue': OFFER_LOOKS[offer].colour }}
          onFocus={() => {
            offerAim.value = index;
          }}
          onClick={() => controls.take(index)}
        >
          <OfferPicture offer={offer} />
          <b>{t(OFFER_NAMES[offer])}</b>
          <span>
            {offer === 'repair' && hull === mostHull
              ? t('The hull is whole, so this does nothing.')
              : t(OFFER_EFFECTS[offer])}
          </span>
        </button>
      ))}
      <p class="voyage-ahead" style={{ '--hue': lookOf(nextTrait).colour }}>
        {rich('Ahead: <b>{trait}</b>. {effect}', {
          trait: t(lookOf(nextTrait).name),
          effect: t(lookOf(nextTrait).effect),
        })}
      </p>
    </section>
  );
}
