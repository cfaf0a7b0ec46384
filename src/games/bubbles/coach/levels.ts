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
  { ticksPerShot: 210, sees: 'colour', banks: false, swaps: false, roughness: 22, depth: 1, width: 1 },
  { ticksPerShot: 200, sees: 'colour', banks: false, swaps: false, roughness: 4, depth: 1, width: 1 },
  { ticksPerShot: 160, sees: 'colour', banks: true, swaps: false, roughness: 11, depth: 1, width: 1 },
  { ticksPerShot: 124, sees: 'colour', banks: true, swaps: false, roughness: 5.5, depth: 1, width: 1 },
  { ticksPerShot: 102, sees: 'colour', banks: true, swaps: false, roughness: 3.5, depth: 1, width: 1 },
  { ticksPerShot: 84, sees: 'colour', banks: true, swaps: false, roughness: 2, depth: 1, width: 1 },
  { ticksPerShot: 70, sees: 'removed', banks: true, swaps: false, roughness: 0, depth: 1, width: 1 },
  { ticksPerShot: 58, sees: 'board', banks: true, swaps: false, roughness: 0, depth: 1, width: 1 },
  { ticksPerShot: 49, sees: 'removed', banks: true, swaps: true, roughness: 0.5, depth: 1, width: 1 },
  { ticksPerShot: 40, sees: 'board', banks: true, swaps: true, roughness: 0, depth: 4, width: 6 },
];

export const BEST_SKILL = SKILLS[SKILLS.length - 1];

/** Alone, with no pace to keep, the coach can afford a wider search. */
export const SURVIVAL_SKILL: Skill = { ...BEST_SKILL, width: 10 };
