export interface Skill {
  /** A shot that flies for longer than this takes longer. */
  ticksPerShot: number;
  /** What it looks at: bubbles of the loaded colour, all that a shot removes, or the board that it leaves. */
  sees: 'colour' | 'removed' | 'board';
  banks: boolean;
  swaps: boolean;
  /** The degrees between the angles that it can aim at; 0 for an exact aim. */
  roughness: number;
  /** How many shots it plans, and how many positions it keeps after each. */
  depth: number;
  width: number;
}

/** From level 1 up. */
export const SKILLS: readonly Skill[] = [
  { ticksPerShot: 180, sees: 'colour', banks: false, swaps: false, roughness: 16, depth: 1, width: 1 },
  { ticksPerShot: 150, sees: 'colour', banks: false, swaps: false, roughness: 7, depth: 1, width: 1 },
  { ticksPerShot: 126, sees: 'colour', banks: false, swaps: false, roughness: 2, depth: 1, width: 1 },
  { ticksPerShot: 108, sees: 'removed', banks: true, swaps: false, roughness: 0, depth: 1, width: 1 },
  { ticksPerShot: 92, sees: 'board', banks: true, swaps: false, roughness: 0, depth: 1, width: 1 },
  { ticksPerShot: 78, sees: 'board', banks: true, swaps: true, roughness: 0, depth: 1, width: 1 },
  { ticksPerShot: 66, sees: 'board', banks: true, swaps: true, roughness: 0, depth: 2, width: 2 },
  { ticksPerShot: 56, sees: 'board', banks: true, swaps: true, roughness: 0, depth: 2, width: 4 },
  { ticksPerShot: 48, sees: 'board', banks: true, swaps: true, roughness: 0, depth: 3, width: 4 },
  { ticksPerShot: 40, sees: 'board', banks: true, swaps: true, roughness: 0, depth: 4, width: 10 },
];

export const BEST_SKILL = SKILLS[SKILLS.length - 1];
