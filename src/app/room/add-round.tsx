import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import type { Manifest } from '../../core/manifest.ts';
import { VERSUS } from '../../core/versus.ts';
import { formatTicks } from '../../core/words.ts';
import type { LevelFile } from '../../formats/level-file.ts';
import { manifestOf, manifests } from '../../manifests.ts';
import { LONGEST_RACE_SECONDS, type RoundWish, USUAL_RACE_SECONDS } from '../../rooms/plans.ts';
import { MOST_MESSAGE_BYTES } from '../../rooms/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogButtons } from '../../ui/dialog.tsx';
import { Choices, Slider, Switch } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { loadScreen } from '../games.ts';
import { services } from '../services.ts';

const SECONDS_STEP = 15;
/** What a message needs besides its level. */
const MESSAGE_MARGIN = 500;

interface Offer {
  label: string;
  wish: Omit<RoundWish, 'game'>;
}

function offersOf({ modes }: Manifest, levels: readonly LevelFile[]): Offer[] {
  const raced = modes.filter(({ measure, unlisted }) => measure && !unlisted);
  const matches: Offer[] = [
    { label: t('Battle'), wish: { kind: 'battle' } },
    { label: t('Duels'), wish: { kind: 'duels' } },
  ];
  return [
    ...raced.map(
      ({ id, title }): Offer => ({ label: t('Race: {title}', { title }), wish: { kind: 'race', mode: id } }),
    ),
    ...(modes.some(({ id }) => id === VERSUS) ? matches : []),
    ...levels.map(
      (level): Offer => ({
        label: t('Level: {name}', { name: level.name }),
        wish: { kind: 'race', level: { ...level } },
      }),
    ),
  ];
}

export function AddRound({ onAdd, onClose }: { onAdd(wish: RoundWish): void; onClose(): void }): JSX.Element {
  const [game, setGame] = useState(manifests[0].id);
  const [chosen, setChosen] = useState(0);
  const [seconds, setSeconds] = useState(USUAL_RACE_SECONDS);
  const [retries, setRetries] = useState(true);
  const { value: levels = [] } = useLoaded(async () => (await loadScreen(game)).levels?.(services), [game]);
  const offers = offersOf(
    manifestOf(game),
    levels.filter((level) => level.game === game),
  );
  const { wish } = offers[chosen];
  const isTooLarge = new Blob([JSON.stringify(wish)]).size > MOST_MESSAGE_BYTES - MESSAGE_MARGIN;
  function add(): void {
    onAdd(wish.kind === 'race' ? { ...wish, game, seconds, retries } : { ...wish, game });
    onClose();
  }
  return (
    <Dialog title={t('Add a round')} onClose={onClose}>
      <Choices
        label={t('Game')}
        value={game}
        choices={manifests.map(({ id, title }) => ({ value: id, label: title }))}
        onChange={(id) => {
          setGame(id);
          setChosen(0);
        }}
      />
      <select
        class="text-input"
        aria-label={t('Round')}
        value={chosen}
        onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
      >
        {offers.map(({ label }, index) => (
          <option key={index} value={index}>
            {label}
          </option>
        ))}
      </select>
      {wish.kind === 'race' && (
        <>
          <Slider
            label={t('Time')}
            value={seconds}
            least={SECONDS_STEP}
            most={LONGEST_RACE_SECONDS}
            step={SECONDS_STEP}
            format={(value) => formatTicks(value * TICKS_PER_SECOND)}
            onChange={setSeconds}
          />
          <Switch label={t('Retries')} note={t('The best try counts.')} value={retries} onChange={setRetries} />
        </>
      )}
      {isTooLarge && <p role="alert">{t('That level is too large for a room.')}</p>}
      <DialogButtons onCancel={onClose}>
        <Button kind="primary" disabled={isTooLarge} onClick={add}>
          {t('Add')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
