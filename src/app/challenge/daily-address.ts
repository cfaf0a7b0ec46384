import { DAILY_MODES } from '../../ranking/daily.ts';
import { addressOf } from '../route.ts';

export function dailyAddress(game: string, day: string): string {
  return addressOf([game, DAILY_MODES[game] ?? ''], { day });
}
