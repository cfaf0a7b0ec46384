// Records the run that a game's card shows on the home page.
//   npx tsx scripts/record-demo.ts GAME CONFIG SEED [TURNS] [TICKS_BEFORE_EACH_INPUT]
import { writeFileSync } from 'node:fs';
import { formatReplay } from '../src/formats/replay.ts';
import { advise, type GameId, newRun } from '../src/index.ts';

const [game, config, seed, turns = '200', pace = '0'] = process.argv.slice(2);
const run = newRun(game as GameId, JSON.parse(config), seed);
for (let turn = 0; turn < Number(turns) && run.status().outcome === 'playing'; turn++) {
  const { inputs, wait } = advise(run.view());
  for (const input of inputs) {
    run.tick(Number(pace));
    run.apply(input);
  }
  run.tick(wait);
}
writeFileSync(`src/games/${game}/screen/demo.json`, formatReplay(run.replay()));
console.log(run.status());
