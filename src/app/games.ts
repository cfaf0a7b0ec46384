import { cabinet as blocks } from '../games/blocks/screen/cabinet.ts';
import { cabinet as bubbles } from '../games/bubbles/screen/cabinet.ts';
import { cabinet as dash } from '../games/dash/screen/cabinet.ts';
import { cabinet as pepse } from '../games/pepse/screen/cabinet.ts';
import { cabinet as zap } from '../games/zap/screen/cabinet.ts';
import type { Cabinet, Mode } from '../stage/cabinet.ts';

/** Every game's screen, in the order of the home page: Dash, Zap, Blocks, Bubbles, Pepse. */
export const cabinets: readonly Cabinet[] = [dash, zap, blocks, bubbles, pepse];

export function findCabinet(id: string): Cabinet | undefined {
  return cabinets.find((cabinet) => cabinet.id === id);
}

export function findMode(cabinet: Cabinet, id: string): Mode | undefined {
  return cabinet.modes.find((mode) => mode.id === id);
}

/** The cabinet and mode of a run that the catalog has accepted. */
export function homeOf(game: string, modeId: string): { cabinet: Cabinet; mode: Mode } {
  const cabinet = findCabinet(game);
  const mode = cabinet && findMode(cabinet, modeId);
  if (!cabinet || !mode) throw new Error(`This arcade cannot show ${game} in the mode ${modeId}.`);
  return { cabinet, mode };
}
