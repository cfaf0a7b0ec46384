// Forked with a server's address and a number of rooms, which it fills for battles. Once they all play, and on each
// message after that, it sends its tally and begins a new one.
import { newTally, openCrowd, ROOM_SIZE } from './rooms-crowd.ts';

const BATTLE = { kind: 'battle', game: 'blocks' } as const;

const [base, rooms] = process.argv.slice(2);
const tally = newTally();

function sendTally(): void {
  process.send?.(tally);
  Object.assign(tally, { pieces: 0, delaysMs: [], bytes: tally.bytes.fill(0) });
}

const crowds = [];
for (let room = 0; room < Number(rooms); room++) crowds.push(await openCrowd(base, BATTLE, ROOM_SIZE, tally));
await Promise.all(crowds.map(({ started }) => started));
sendTally();
process.on('message', sendTally);
