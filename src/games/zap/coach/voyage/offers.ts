import { SECTORS } from '../../rules/voyage/position.ts';
import { type Offer, REPAIR_HULL, type Upgrade } from '../../rules/voyage/upgrades.ts';
import type { VoyageView } from '../../rules/voyage/view.ts';

/** About the moves that each saves in a sector. */
const WORTH: Record<Upgrade, number> = {
  magnet: 3,
  shock: 2.6,
  scoop: 2.6,
  tank: 2.4,
  plating: 2.2,
  drive: 2,
  insulator: 2,
  dynamo: 1.8,
};
/** For each hull that is restored, by the hull that the ship has. */
const REPAIR = [0, 11, 5, 3, 2, 1];

/** In moves, over the sectors that are left. */
export function worthOfOffer({ sector, hull, mostHull }: VoyageView, offer: Offer): number {
  const restored = offer === 'plating' ? REPAIR_HULL : offer === 'repair' ? Math.min(REPAIR_HULL, mostHull - hull) : 0;
  return restored * REPAIR[hull] + (offer === 'repair' ? 0 : WORTH[offer] * (SECTORS - sector));
}
