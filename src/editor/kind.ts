// What a game tells the designer kit about its levels. The kit does the rest: storage, names, undo, files and links.

import type { ComponentChildren } from 'preact';
import type { Game } from '../core/game.ts';
import type { Message } from '../core/message.ts';
import type { Result } from '../engine/services.ts';

export interface BuiltInLevel<Level> {
  /** Stands in addresses, so it never changes. */
  id: string;
  name: Message;
  /** Complete, as the game's `parseConfig` returns it. */
  level: Level;
  /** Fixes the deal. Without one, every try has a fresh seed. */
  seed?: string;
}

export interface Chapter<Level> {
  title: Message;
  levels: readonly BuiltInLevel<Level>[];
}

export interface LevelKind<Level> {
  game: string;
  rules: Game;
  title: string;
  /** What a new design holds. */
  blank: Level;
  /** What Reset leaves of a level, if not a blank one. */
  emptied?(level: Level): Level;
  /** Played in order, with progress kept. */
  campaign: readonly Chapter<Level>[];
  /** Built-in levels outside the campaign. */
  extras?: readonly Chapter<Level>[];
  /** Fills the box that it is put in. */
  thumbnail(level: Level): ComponentChildren;
  /** The whole level, as wide as its box. `failures` has, by the solver's spot, the share of failed tries that ended there. */
  picture(level: Level, failures: ReadonlyMap<number, number>): ComponentChildren;
  /** A few words under a thumbnail. */
  caption(level: Level): Message;
  /** What a win earns, from 1 to 3. */
  stars(win: Result, level: Level): number;
}

export function campaignLevels<Level>(kind: LevelKind<Level>): BuiltInLevel<Level>[] {
  return kind.campaign.flatMap(({ levels }) => levels);
}

export function builtInChapters<Level>(kind: LevelKind<Level>): Chapter<Level>[] {
  return [...kind.campaign, ...(kind.extras ?? [])];
}

export function builtInLevels<Level>(kind: LevelKind<Level>): BuiltInLevel<Level>[] {
  return builtInChapters(kind).flatMap(({ levels }) => levels);
}
