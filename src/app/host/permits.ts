import { type Message, msg } from '../../core/message.ts';
import type { Answer } from '../../server/http/routes.ts';

export type Permit = Answer<'GET /host/players'>['players'][number]['permits'][number];

export const PERMITS: readonly { permit: Permit; label: Message }[] = [
  { permit: 'classes', label: msg('Open classes') },
  { permit: 'rooms', label: msg('Open rooms') },
  { permit: 'publishing', label: msg('Publish') },
];
