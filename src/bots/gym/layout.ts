// The answer to a step is one buffer. Each array holds all games, so that numpy can use it as it is.
import { ARRAY_TYPES, type Field, type NumberArray } from '../../core/environment.ts';

const ALIGNMENT = 8;

export interface PlacedField extends Field {
  /** In bytes. */
  offset: number;
}

export class Layout {
  bytes = 0;

  constructor(private readonly games: number) {}

  place<Name extends string>(fields: Record<Name, Field>): Record<Name, PlacedField> {
    const placed = Object.entries<Field>(fields).map(([name, field]) => {
      const offset = this.bytes;
      const bytes = this.games * lengthOf(field) * ARRAY_TYPES[field.type].BYTES_PER_ELEMENT;
      this.bytes += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
      return [name, { ...field, offset }];
    });
    return Object.fromEntries(placed);
  }
}

function lengthOf({ shape }: Field): number {
  return shape.reduce((product, side) => product * side, 1);
}

/** One game's part of each array. */
export function arraysOf<Name extends string>(
  fields: Record<Name, PlacedField>,
  buffer: ArrayBuffer,
  game: number,
): Record<Name, NumberArray> {
  const arrays = Object.entries<PlacedField>(fields).map(([name, field]) => {
    const [Numbers, length] = [ARRAY_TYPES[field.type], lengthOf(field)];
    return [name, new Numbers(buffer, field.offset + game * length * Numbers.BYTES_PER_ELEMENT, length)];
  });
  return Object.fromEntries(arrays);
}
