import { PartyPopper, Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { manifestOf } from '../../manifests.ts';
import { party, type RoundWish } from '../../rooms/plans.ts';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import { Poster } from '../pages/poster.tsx';
import { AddRound } from './add-round.tsx';
import type { RoomProps } from './people.tsx';
import { titleOfRound } from './words.ts';

/** The rounds to come. The host adds and removes them. */
export function Rounds({ room, snapshot: { upcoming } }: RoomProps): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const canDirect = room.canDirect.value;
  const add = (rounds: RoundWish[]): void => room.send({ type: 'add-rounds', rounds });
  return (
    <>
      <ol class="rounds" aria-label={t('Rounds')}>
        {upcoming.map((plan, index) => {
          const manifest = manifestOf(plan.game);
          return (
            <li key={`${index} ${plan.game}`} {...themeOf(plan.game)}>
              <div class="rounds-picture">
                <Poster manifest={manifest} />
              </div>
              <p>
                <b>{manifest.title}</b> <bdi>{t(titleOfRound(plan))}</bdi>
              </p>
              {canDirect && (
                <Button
                  kind="quiet"
                  icon={X}
                  label={t('Remove round {number}', { number: index + 1 })}
                  onClick={() => room.send({ type: 'remove-round', index })}
                />
              )}
            </li>
          );
        })}
        {canDirect && (
          <li class="rounds-add">
            <Button kind="quiet" icon={Plus} onClick={() => setAdding(true)}>
              {t('Add a round')}
            </Button>
            {upcoming.length === 0 && (
              <Button kind="quiet" icon={PartyPopper} onClick={() => add(party())}>
                {t('Party')}
              </Button>
            )}
          </li>
        )}
      </ol>
      {isAdding && <AddRound onAdd={(wish) => add([wish])} onClose={() => setAdding(false)} />}
    </>
  );
}
