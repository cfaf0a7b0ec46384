import { formatReplay, type Replay } from '../../formats/replay.ts';
import { download } from '../../ui/download.ts';

export function downloadReplay(replay: Replay): void {
  download(`${replay.game}-${replay.config.mode}-${replay.claim.score}.recade.json`, formatReplay(replay));
}
