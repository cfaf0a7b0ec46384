import { TICKS_PER_SECOND } from './game.ts';

/** Groups digits by threes, the same in every locale. */
export function grouped(count: number | bigint): string {
  const [digits, fraction] = String(count).split('.');
  const start = digits.startsWith('-') ? 1 : 0;
  const groups: string[] = [];
  let end = digits.length;
  for (; end - start > 3; end -= 3) groups.push(digits.slice(end - 3, end));
  return [digits.slice(0, end), ...groups.reverse()].join(',') + (fraction ? `.${fraction}` : '');
}

/** "1 move", "1,200 moves". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A name as part of a file name that every system takes. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ['unnamed'];
  return [...words.join('-')].slice(0, 40).join('');
}

/** Ticks as a stopwatch shows them: "1:07", or "1:07.25" with hundredths. */
export function formatTicks(ticks: number, hundredths = false): string {
  const two = (count: number): string => String(Math.floor(count)).padStart(2, '0');
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const whole = minutes < 60 ? `${minutes}` : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  const fraction = hundredths ? `.${two(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND)}` : '';
  return `${whole}:${two(seconds % 60)}${fraction}`;
}
