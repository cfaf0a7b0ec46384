// A bot for any game: it goes through the legal moves in a fixed, scrambled order.
import { createInterface } from 'node:readline';

type Message = { type: 'hello' | 'end' } | { type: 'turn'; moves: string[] };

let turns = 0;

function answer(message: Message): object | undefined {
  if (message.type === 'hello') return { type: 'ready', name: 'restless' };
  if (message.type !== 'turn') return undefined;
  const move = message.moves[(turns++ * 7919) % message.moves.length];
  return { type: 'act', inputs: move ? [move] : [], wait: 20 };
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(JSON.parse(line));
  if (reply) console.log(JSON.stringify(reply));
}
