const BOT_NAMES = ['Pip', 'Dot', 'Momo', 'Bolt', 'Juno', 'Fang', 'Sage', 'Vex', 'Nova', 'Omega'];

/** What the coach is called when it plays at a level. */
export function botName(level: number): string {
  return BOT_NAMES[level - 1];
}

/** A name that none of the others has: itself, or itself with a number. */
export function distinctName(name: string, others: readonly string[]): string {
  let distinct = name;
  for (let number = 2; others.includes(distinct); number++) distinct = `${name} ${number}`;
  return distinct;
}
