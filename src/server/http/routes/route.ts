import type { z } from '@hono/zod-openapi';

/** Who may call a route, in the words of the OpenAPI document. `access.ts` enforces each. */
export const ACCESS = {
  anyone: 'Anyone.',
  'anyone-or-player': 'Anyone. A player is recognised by their token.',
  'anyone-not-banned': "Anyone, except with a banned player's token.",
  invited: 'Anyone with the invite code, if the server has one.',
  player: 'A player.',
  'room-opener': 'Whoever the host lets open rooms. With an invite code set, only players.',
  publisher: 'A player whom the host lets publish.',
  author: 'The player who published it.',
  winner: 'A player who has won the level, or its author.',
  host: "The host, with the console's session.",
} as const;

export type Access = keyof typeof ACCESS;

export interface Route {
  summary: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Its handler makes the whole response, since the body is stored ready to send. */
  isRaw?: boolean;
  /** By status. Null is an answer without JSON. */
  answers: Record<number, z.ZodType | null>;
}

export type RouteTable = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Route>;
