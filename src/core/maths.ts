// Engines disagree on the last bits of Math.sin and Math.pow. These use only operations that IEEE 754 fixes.

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 up to `from` and 1 from `to` on, with a curve between them that is level at both ends. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The remainder with the sign of the divisor, so that it wraps evenly below zero. */
export function modulo(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}

/** The least whole number whose square is at least `square`, a safe integer. */
export function ceilSqrt(square: number): number {
  const root = Math.floor(Math.sqrt(square));
  return root * root >= square ? root : root + 1;
}

/** The sine of an angle given in whole turns, to within 1e-11. */
export function sineOfTurns(turns: number): number {
  let folded = turns - Math.round(turns);
  if (folded > 0.25) folded = 0.5 - folded;
  else if (folded < -0.25) folded = -0.5 - folded;
  const radians = folded * 2 * Math.PI;
  const square = radians * radians;
  let series = 1;
  for (let power = 15; power > 1; power -= 2) series = 1 - (series * square) / (power * (power - 1));
  return radians * series;
}

export function cosineOfTurns(turns: number): number {
  return sineOfTurns(turns + 0.25);
}
