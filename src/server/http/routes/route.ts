import type { z } from '@hono/zod-openapi';

/** Who may call a route, in the words of the OpenAPI document. `access.ts` enforces each. */
export const ACCESS = {
  anyone: 'Anyone.',
  'anyone-or-player': 'Anyone. A player is recognised by their token.',
  'room-visitor': "Anyone, except with a banned player's token. For the room of a class, its teacher and pupils.",
  invited: 'Anyone with the invite code, if the server has one.',
  player: 'A player.',
  'room-opener': 'Whoever the host lets open rooms. With an invite code set, only players.',
  publisher: 'A player whom the host lets publish.',
  author: 'The player who published it.',
  winner: 'A player who has won the level, or its author.',
  'class-opener': 'A player who is no pupil, and whom the host lets open classes.',
  'class-visitor': "Anyone with the class's code.",
  teacher: "The class's teacher.",
  'class-member': "The class's teacher, or one of its pupils.",
  pupil: 'A pupil of the class.',
  'pupil-or-leaving': 'A pupil of the class, also on a device that has been signed out with work left to hand in.',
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
