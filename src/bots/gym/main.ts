// The process behind the Python package. It ends when its input does, so it cannot outlive Python.
//
// A message, either way, is two 32-bit numbers in the machine's order, its kind and its length, and then that many
// bytes. Both sides are built and installed together, so this is no public protocol.
import { readSync, writevSync } from 'node:fs';
import type { Environment } from '../../core/environment.ts';
import { RecadeError } from '../../core/errors.ts';
import { Batch, type Settings } from './batch.ts';

const KINDS = { json: 0, arrays: 1, refusal: 2 };
const [INPUT, OUTPUT] = [0, 1];
const HEADER_BYTES = 8;

/** The first message is the settings. Then come commands, and arrays of actions. */
type Command = { type: 'reset'; seeds: (string | boolean)[] } | { type: 'replay'; index: number } | { type: 'draw' };

// Streams would add a trip through the event loop to each step.
function read(length: number): ArrayBuffer {
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(INPUT, bytes, filled, length - filled, null);
    if (count === 0) process.exit(0);
    filled += count;
  }
  return bytes.buffer;
}

function send(kind: number, body: Uint8Array): void {
  writevSync(OUTPUT, [Uint32Array.of(kind, body.length), body]);
}

function sendJson(value: unknown): void {
  send(KINDS.json, Buffer.from(JSON.stringify(value)));
}

function readJson<Value>(length: number): Value {
  return JSON.parse(Buffer.from(read(length)).toString());
}

function open(environment: Environment, settings: Settings): Batch {
  try {
    return new Batch(environment, settings);
  } catch (error) {
    if (!(error instanceof RecadeError)) throw error;
    send(KINDS.refusal, Buffer.from(error.message));
    return process.exit(0);
  }
}

function serve(environment: Environment): never {
  const [, length] = new Uint32Array(read(HEADER_BYTES));
  const batch = open(environment, readJson<Settings>(length));
  sendJson(batch.description);
  for (;;) {
    const [kind, length] = new Uint32Array(read(HEADER_BYTES));
    if (kind === KINDS.arrays) {
      send(KINDS.arrays, batch.step(new Int32Array(read(length))));
      continue;
    }
    const command = readJson<Command>(length);
    if (command.type === 'reset') send(KINDS.arrays, batch.reset(command.seeds));
    else sendJson(command.type === 'replay' ? batch.replay(command.index) : batch.draw());
  }
}

const environments = import.meta.glob<{ environment: Environment }>('../../games/*/environment.ts');
serve((await environments[`../../games/${process.argv[2]}/environment.ts`]()).environment);
