import { freshSeed } from '../../runs/fresh-seed.ts';
import { STORAGE_NAME } from '../device/profile.ts';

// It is no preference, since an export would carry it to another device, and the two would fight over one seat.
const STORED_AS = `${STORAGE_NAME}-room-key`;
const fresh = freshSeed(32);

/** The secret by which this browser takes its seats. Where nothing can be stored, it lasts until a reload. */
export function deviceKey(): string {
  try {
    const key = localStorage.getItem(STORED_AS) ?? fresh;
    localStorage.setItem(STORED_AS, key);
    return key;
  } catch {
    return fresh;
  }
}
