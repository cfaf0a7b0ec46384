const TWO_TO_32 = 0x1_0000_0000;
const GOLDEN_RATIO_BITS = 0x9e3779b9;

/** Scrambles 32 bits one-to-one, so that neighbouring numbers give unrelated results. */
export function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** An unsigned 32-bit hash of a text. Each salt gives an unrelated one. */
export function hashText(text: string, salt = 0): number {
  let hash = scramble(Math.imul(salt + 1, GOLDEN_RATIO_BITS));
  for (let index = 0; index < text.length; index++) {
    hash = scramble((hash ^ text.charCodeAt(index)) + GOLDEN_RATIO_BITS);
  }
  return scramble(hash ^ text.length);
}

function rotateLeft(bits: number, by: number): number {
  return (bits << by) | (bits >>> (32 - by));
}

/** The xoshiro128** generator. Every stored replay depends on its exact output. */
export class Random {
  constructor(
    private a: number,
    private b: number,
    private c: number,
    private d: number,
  ) {}

  static fromSeed(seed: string): Random {
    // One bit is forced on because a state of all zeros would stay so.
    return new Random(hashText(seed, 0) | 1, hashText(seed, 1) | 0, hashText(seed, 2) | 0, hashText(seed, 3) | 0);
  }

  clone(): Random {
    return new Random(this.a, this.b, this.c, this.d);
  }

  /** 32 random bits, unsigned. */
  bits(): number {
    const result = Math.imul(rotateLeft(Math.imul(this.b, 5), 7), 9) >>> 0;
    const shifted = this.b << 9;
    this.c ^= this.a;
    this.d ^= this.b;
    this.b ^= this.c;
    this.a ^= this.d;
    this.c ^= shifted;
    this.d = rotateLeft(this.d, 11);
    return result;
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return this.bits() / TWO_TO_32;
  }

  /** A whole number from 0 to `count` - 1, each exactly as likely. */
  below(count: number): number {
    const evenSpan = TWO_TO_32 - (TWO_TO_32 % count);
    let bits = this.bits();
    while (bits >= evenSpan) bits = this.bits();
    return bits % count;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
