import { createHash, randomBytes } from 'node:crypto';

export function newSecret(): string {
  return randomBytes(18).toString('base64url');
}

/** A secret is 144 random bits, so a plain hash is enough to keep it from whoever reads the database. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
