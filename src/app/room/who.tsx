import type { JSX } from 'preact';
import type { MatchPlayer } from '../../formats/match.ts';
import { Face, type Mood } from '../../ui/match/face.tsx';
import { colourOfTeam } from '../../ui/match/seat.ts';

export interface Someone extends MatchPlayer {
  colour: number;
}

/** A player's face and name, in their colour. */
export function Who({ player, mood }: { player: Someone; mood?: Mood }): JSX.Element {
  const colour = colourOfTeam(player.colour);
  return (
    <span class="who" style={{ '--own': colour }}>
      <Face player={player} colour={colour} mood={mood} />
      <bdi>{player.name}</bdi>
    </span>
  );
}
