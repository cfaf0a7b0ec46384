import { inEnglish, type Message } from './message.ts';

/** What the library and the command line hand out: a message, and its English as `reason`. */
export type WithReason<Item> = Item & { reason: string };

export function withReason<Item extends { message: Message }>(item: Item): WithReason<Item> {
  return { ...item, reason: inEnglish(item.message) };
}
