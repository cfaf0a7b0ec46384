import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { rich, t } from '../../ui/text.ts';
import { pupilProfile } from '../device/profile.ts';
import { type Player, playerWithId } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { serverChoosesNames, serverState } from '../server.ts';
import type { Delivery, Placing } from './placings.ts';
import { around, paramsOf } from './view.ts';

function remarkOn(delivery: Delivery | undefined): string | undefined {
  switch (delivery?.state) {
    case 'entered':
      return undefined;
    case 'sending':
      return t('The server is replaying the run…');
    case 'waiting':
      return t('The server is out of reach. The run will be sent later.');
    case 'refused':
      return t('The server did not take the run. {reason}', { reason: delivery.reason });
    default:
      if (serverState.value === 'none') return undefined;
      return t('It began without a ticket, so it counts on this device alone.');
  }
}

function enteredName(player: Player | undefined): string | undefined {
  return (serverChoosesNames.value || pupilProfile ? player?.account?.name : player?.name) ?? undefined;
}

interface PlacingPanelProps {
  board: string;
  player: string;
  placing: Placing;
}

/** Where a finished run stands on its boards. */
export function PlacingPanel({ board, player, placing: { deviceRank, delivery } }: PlacingPanelProps): JSX.Element {
  const addressAt = (where: string, rank: number): string =>
    addressOf(['ranks', board], { where, ...paramsOf(around(rank)) });
  const remark = remarkOn(delivery);
  const name = enteredName(playerWithId(player));
  return (
    <div class="placing">
      <div class="placing-ranks">
        {deviceRank !== undefined && (
          <Button href={addressAt('device', deviceRank)}>
            {rich('<b>#{rank, number}</b> on this device', { rank: deviceRank })}
          </Button>
        )}
        {delivery?.state === 'entered' && (
          <Button href={addressAt('server', delivery.rank)}>
            {rich('<b>#{rank, number}</b> on the server', { rank: delivery.rank })}
          </Button>
        )}
      </div>
      {remark && <p class="muted">{remark}</p>}
      {name && <p class="muted">{rich('Entered as <bdi>{name}</bdi>', { name })}</p>}
    </div>
  );
}
