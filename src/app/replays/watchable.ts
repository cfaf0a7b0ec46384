import { RecadeError } from '../../core/errors.ts';
import { type Message, msg, verbatim } from '../../core/message.ts';
import type { MatchReplay } from '../../formats/match.ts';
import { loadReplay } from '../../runs/load.ts';
import type { Recorder } from '../../runs/run.ts';
import { findMatch } from '../device/saved-matches.ts';
import { readRun } from '../device/saved-runs.ts';
import { titleOf } from '../play/title.ts';
import { currentToken } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';

/** A run that can be watched, reviewed, raced or taken over. */
export interface Watchable {
  id: string;
  run: Recorder;
  title?: Message;
  /** The end screen that the player came from. */
  back?: string;
}

const ON_SERVER = /^server-(\d+)$/;
const WIN_OF_LEVEL = /^win-(\w+)-(\w+)$/;
const WORK_OF_PUPIL = /^work-(\w+)-(\w+)-(\d+)-(\w+)$/;
const ON_LADDER = /^ladder-([\da-f]+)-(.+)$/;
const SEAT_OF_MATCH = /^seat-(.+)-(\d+)$/;

export function serverRunId(entry: number): string {
  return `server-${entry}`;
}

/** The run that the player last went to look at, which can be shown even where nothing can be stored. */
let handedOver: Watchable | undefined;

export function goWith(watchable: Watchable, address: string): void {
  handedOver = watchable;
  location.hash = address;
}

export function serverEntryOf(id: string): number | undefined {
  const entry = ON_SERVER.exec(id)?.[1];
  return entry === undefined ? undefined : Number(entry);
}

export function winRunId(level: string, player: string): string {
  return `win-${level}-${player}`;
}

async function winOfLevel(id: string, level: string, player: string): Promise<Watchable> {
  const call = { token: currentToken(), params: { id: level, player } };
  const run = await loadReplay(await callServer('GET /levels/{id}/wins/{player}', call));
  return { id, run, back: addressOf(['gallery', level]) };
}

export function workRunId(code: string, assignment: string, item: number, pupil: string): string {
  return `work-${code}-${assignment}-${item}-${pupil}`;
}

async function workOfPupil(id: string, [code, assignment, item, pupil]: string[]): Promise<Watchable> {
  const token = currentToken();
  const [replay, { pupils }] = await Promise.all([
    callServer('GET /classes/{code}/assignments/{id}/items/{item}/replays/{pupil}', {
      token,
      params: { code, id: assignment, item, pupil },
    }),
    callServer('GET /classes/{code}/progress', { token, params: { code } }).then(
      (progress) => progress ?? { pupils: [] },
    ),
  ]);
  const title = verbatim(pupils.find((each) => each.id === pupil)?.name ?? '');
  return { id, run: await loadReplay(replay), title, back: addressOf(['class', code], { assignment }) };
}

export function ladderRunId(ladder: string, replay: string): string {
  return `ladder-${replay}-${ladder}`;
}

function fetchFromLadder([, id, name]: RegExpExecArray): Promise<unknown> {
  return callServer('GET /ladders/{name}/replays/{id}', { params: { name, id } });
}

export function seatRunId(match: string, seat: number): string {
  return `seat-${match}-${seat}`;
}

async function seatOfMatch(id: string, match: string, seat: number): Promise<Watchable> {
  const onLadder = ON_LADDER.exec(match);
  const { seats } = onLadder ? ((await fetchFromLadder(onLadder)) as MatchReplay) : (await findMatch(match)).replay;
  if (!seats[seat]) throw new RecadeError('not-found', msg('The match has no such seat.'));
  const { name, replay } = seats[seat];
  const back = addressOf(onLadder ? ['ladder', onLadder[2], onLadder[1]] : ['matches', match]);
  return { id, run: await loadReplay(replay), title: verbatim(name), back };
}

export async function findWatchable(id: string): Promise<Watchable> {
  const entry = serverEntryOf(id);
  if (entry !== undefined) {
    const token = currentToken();
    return { id, run: await loadReplay(await callServer('GET /runs/{id}', { token, params: { id: entry } })) };
  }
  const win = WIN_OF_LEVEL.exec(id);
  if (win) return winOfLevel(id, win[1], win[2]);
  const work = WORK_OF_PUPIL.exec(id);
  if (work) return workOfPupil(id, work.slice(1));
  const onLadder = ON_LADDER.exec(id);
  if (onLadder)
    return { id, run: await loadReplay(await fetchFromLadder(onLadder)), back: addressOf(['ladder', onLadder[2]]) };
  const ofMatch = SEAT_OF_MATCH.exec(id);
  if (ofMatch) return seatOfMatch(id, ofMatch[1], Number(ofMatch[2]));
  if (handedOver?.id === id && !handedOver.run.playing) return handedOver;
  const stored = await readRun(id);
  if (stored) return { id, run: await loadReplay(stored.replay), title: titleOf(stored.start) };
  if (handedOver?.id === id) return handedOver;
  throw new RecadeError('not-found', msg('That replay is not on this device.'));
}
