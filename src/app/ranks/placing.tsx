import type { JSX } from 'preact';
import { grouped } from '../../core/words.ts';
import { Button } from '../../stage/widgets/button.tsx';
import { addressOf } from '../route.ts';
import type { Entrant } from './entrant.ts';
import { playerWithId } from './players.ts';
import { serverChoosesNames, serverState } from './server.ts';
import { around, paramsOf } from './view.ts';

function remarkOn(delivery: Entrant['delivery']['value']): string | undefined {
  if (delivery === null)
    return serverState.value === 'none' ? undefined : 'It began without a ticket, so it counts on this device alone.';
  if (delivery === 'sending') return 'The server is replaying the run…';
  if (delivery.state === 'waiting') return 'The server is out of reach. The run will be sent later.';
  return delivery.state === 'refused' ? `The server did not take the run. ${delivery.reason}` : undefined;
}

/** Where a finished run stands on its boards. */
export function Placing({ entrant }: { entrant: Entrant }): JSX.Element | null {
  const { board } = entrant;
  if (!entrant.entered.value || !board) return null;
  const delivery = entrant.delivery.value;
  const player = playerWithId(entrant.contest.player);
  const places = [
    { where: 'device', words: 'on this device', rank: entrant.deviceRank.value },
    {
      where: 'server',
      words: 'on the server',
      rank: delivery !== 'sending' && delivery?.state === 'entered' ? delivery.rank : null,
    },
  ];
  const remark = remarkOn(delivery);
  return (
    <div class="placing">
      <div class="placing-ranks">
        {places.map(
          ({ where, words, rank }) =>
            rank !== null && (
              <Button key={where} href={addressOf(['ranks', board.name], { where, ...paramsOf(around(rank)) })}>
                <b>#{grouped(rank)}</b> {words}
              </Button>
            ),
        )}
      </div>
      {remark && <p class="muted">{remark}</p>}
      {(player?.name !== null || serverChoosesNames.value) && (
        <p class="muted">
          Entered as <bdi>{serverChoosesNames.value ? player?.account?.name : player?.name}</bdi>
        </p>
      )}
    </div>
  );
}
