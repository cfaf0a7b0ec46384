import { type Message, msg } from '../../core/message.ts';
import type { StartSummary } from '../../runs/start.ts';
import { dateOf } from '../../ui/text.ts';

/** What a run is called, where that is not just its mode. */
export function titleOf(start: StartSummary): Message | undefined {
  switch (start.kind) {
    case 'level':
    case 'published':
    case 'assignment':
      return start.title;
    case 'daily': {
      const date = dateOf(start.day, {
        day: 'numeric',
        month: 'short',
        timeZone: 'UTC',
      });
      return msg('Daily, {date}', { date });
    }
    case 'race':
      return start.rival === null ? msg('Against the ghost') : msg('Against {rival}', { rival: start.rival });
    case 'second-try':
      return msg('Second try');
    default:
      return undefined;
  }
}
