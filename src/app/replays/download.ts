import { fileStem } from '../../core/words.ts';
import { formatMatch, type MatchReplay } from '../../formats/match.ts';
import { formatReplay, type Replay } from '../../formats/replay.ts';
import { download } from '../../ui/download.ts';

export function downloadReplay(replay: Replay): void {
  download(`${replay.game}-${replay.config.mode}-${replay.claim.score}.recade.json`, formatReplay(replay));
}

export function downloadMatch(match: MatchReplay): void {
  const names = fileStem(match.seats.map(({ name }) => name).join(' '));
  download(`${match.game}-versus-${names}.recade.json`, formatMatch(match));
}
