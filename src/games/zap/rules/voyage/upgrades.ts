import { type Message, msg } from '../../../../core/message.ts';

export const UPGRADES = ['shock', 'magnet', 'insulator', 'scoop', 'drive', 'tank', 'dynamo', 'plating'] as const;
export type Upgrade = (typeof UPGRADES)[number];

/** What can be taken between sectors. */
export type Offer = Upgrade | 'repair';

export const REPAIR_HULL = 2;

export const OFFER_NAMES: Record<Offer, Message> = {
  shock: msg('Shock'),
  magnet: msg('Magnet'),
  insulator: msg('Insulator'),
  scoop: msg('Scoop'),
  drive: msg('Drive'),
  tank: msg('Tank'),
  dynamo: msg('Dynamo'),
  plating: msg('Plating'),
  repair: msg('Repair'),
};

export const OFFER_EFFECTS: Record<Offer, Message> = {
  shock: msg('Every jump clears the four cells beside its landing.'),
  magnet: msg('Collects crystals from the four cells beside the ship.'),
  insulator: msg('Each ray drains 1 less.'),
  scoop: msg('Crystals give 4 energy, not 2.'),
  drive: msg('Jumps reach 5 cells, and long ones cost 1 less.'),
  tank: msg('Holds 9 energy, and opens each sector full.'),
  dynamo: msg('Every step gives 1 energy.'),
  plating: msg('Adds 2 hull and 4 moves. Falling mines bounce off.'),
  repair: msg('Restores 2 hull.'),
};

/** What a ship can do with its upgrades. */
export interface Fittings {
  mostHull: number;
  /** The moves by which the storm comes later. */
  stormDelay: number;
  tank: number;
  /** Missing from the tank when a sector opens. */
  openingShortfall: number;
  /** How far a jump reaches. */
  range: number;
  crystalEnergy: number;
  stepEnergy: number;
  /** Taken off each ray's drain. */
  insulation: number;
  deflectsFalls: boolean;
  hasMagnet: boolean;
  hasShock: boolean;
}

export function fittingsOf(upgrades: readonly Upgrade[]): Fittings {
  const has = (upgrade: Upgrade): boolean => upgrades.includes(upgrade);
  return {
    mostHull: has('plating') ? 5 : 3,
    stormDelay: has('plating') ? 4 : 0,
    tank: has('tank') ? 9 : 6,
    openingShortfall: has('tank') ? 0 : 2,
    range: has('drive') ? 5 : 3,
    crystalEnergy: has('scoop') ? 4 : 2,
    stepEnergy: has('dynamo') ? 1 : 0,
    insulation: has('insulator') ? 1 : 0,
    deflectsFalls: has('plating'),
    hasMagnet: has('magnet'),
    hasShock: has('shock'),
  };
}
