import type { Message } from '../../../core/message.ts';
import { GRADES } from '../coach/proof.ts';
import type { Level } from '../rules/level.ts';
import { levelOf } from './composition.ts';
import { EASY_LEVELS } from './easy.ts';
import { EXPERT_LEVELS } from './expert.ts';
import { HARD_LEVELS } from './hard.ts';
import { NORMAL_LEVELS } from './normal.ts';

export interface CampaignLevel {
  id: string;
  name: Message;
  idea: Message;
  level: Level;
}

export const CAMPAIGN = [EASY_LEVELS, NORMAL_LEVELS, HARD_LEVELS, EXPERT_LEVELS].map((written, grade) => ({
  title: GRADES[grade].name,
  levels: written.map(
    (each): CampaignLevel => ({ id: each.id, name: each.name, idea: each.idea, level: levelOf(each) }),
  ),
}));

export const CAMPAIGN_LEVELS = CAMPAIGN.flatMap(({ levels }) => levels);

export function findInCampaign(level: Level): CampaignLevel | undefined {
  const text = JSON.stringify(level);
  return CAMPAIGN_LEVELS.find((each) => JSON.stringify(each.level) === text);
}
