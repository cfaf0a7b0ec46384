// Where each board of a match goes on a screen, in CSS pixels.
import type { BoardSize } from '../screen.ts';
import type { Rect } from '../stage.ts';

export interface Arrangement {
  width: number;
  height: number;
  seats: number;
  /** The seats of those who play here, or the one that a viewer follows. */
  own: readonly number[];
  /** How many of them play by touch, and whether that takes buttons. */
  touching: number;
  hasThumbs: boolean;
  aspects: Record<BoardSize, number>;
}

export interface SeatPlace {
  size: BoardSize;
  /** The part of the screen that takes this seat's touches. */
  box: Rect;
  /** Within the box, as its player sees it. The name plate is under the field. */
  field: Rect;
  plateHeight: number;
  upsideDown: boolean;
}

const BAR = 56;
const GAP = 8;
const THUMBS = { height: 136, width: 216 };
/** A window that is narrower or lower than this is a phone's. */
const PHONE = 500;
/** The height of a name plate, with the gap above it. */
const PLATES = { phone: { large: 44, small: 28 }, other: { large: 68, small: 42 } };
/** The share of an upright screen's width that the small boards get, and the most of a large board's height. */
const SIDE_SHARE = 0.24;
const SMALL_SHARE = 0.62;
/** A board gives up its full panels if it can be this much taller without. */
const SLIM_GAIN = 1.12;

interface Grid {
  cells: Rect[];
  fieldHeight: number;
}

/** The rows and columns in which `count` fields with their plates come out largest. The last row is centred. */
function gridIn(area: Rect, count: number, aspect: number, plate: number): Grid {
  let best = { columns: 1, fieldHeight: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const fieldHeight = Math.min(
      area.height / rows - plate - GAP,
      (area.width / columns - Math.max(GAP, area.width / 25)) / aspect,
    );
    if (fieldHeight > best.fieldHeight) best = { columns, fieldHeight };
  }
  const { columns, fieldHeight } = best;
  const [width, height] = [area.width / columns, area.height / Math.ceil(count / columns)];
  const cells = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - count);
    return { x: area.x + ((index % columns) + missing / 2) * width, y: area.y + row * height, width, height };
  });
  return { cells, fieldHeight: Math.max(1, fieldHeight) };
}

function platesOf({ width, height }: Arrangement): { large: number; small: number } {
  return Math.min(width, height) < PHONE ? PLATES.phone : PLATES.other;
}

function placeIn(cell: Rect, box: Rect, size: BoardSize, height: number, aspect: number, plate: number): SeatPlace {
  const width = height * aspect;
  const x = Math.round(cell.x - box.x + (cell.width - width) / 2);
  const y = Math.round(cell.y - box.y + (cell.height - height - plate) / 2);
  return { size, box, field: { x, y, width, height }, plateHeight: plate, upsideDown: false };
}

function placeSmall(area: Rect, count: number, arrangement: Arrangement, tallest: number): SeatPlace[] {
  const [aspect, plate] = [arrangement.aspects.mini, platesOf(arrangement).small];
  const { cells, fieldHeight } = gridIn(area, count, aspect, plate);
  const height = Math.min(fieldHeight, tallest);
  return cells.map((cell) => placeIn(cell, cell, 'mini', height, aspect, plate));
}

/** A single board takes touches from all of `screen`, and several each from their own part of it. */
function placeLarge(area: Rect, count: number, arrangement: Arrangement, screen: Rect): SeatPlace[] {
  const [{ aspects }, plate] = [arrangement, platesOf(arrangement).large];
  const [full, slim] = [gridIn(area, count, aspects.full, plate), gridIn(area, count, aspects.slim, plate)];
  const size = slim.fieldHeight > full.fieldHeight * SLIM_GAIN ? 'slim' : 'full';
  const { cells, fieldHeight } = size === 'slim' ? slim : full;
  const isOneRow = cells.every(({ y }) => y === area.y);
  return cells.map((cell) => {
    const column = isOneRow ? { ...cell, y: screen.y, height: screen.height } : cell;
    return placeIn(cell, count === 1 ? screen : column, size, fieldHeight, aspects[size], plate);
  });
}

/** What is left of a screen under the bar, and clear of the thumbs: they are below in a tall box, and beside in a wide one. */
function usable(screen: Rect, top: number, boxes: number, { touching, hasThumbs }: Arrangement): Rect {
  const needsThumbs = hasThumbs && touching > 0;
  const isWide = screen.width / boxes / screen.height >= 5 / 4;
  const side = needsThumbs && isWide ? THUMBS.width : GAP / 2;
  const bottom = needsThumbs && !isWide ? THUMBS.height : 0;
  return {
    x: screen.x + side,
    y: screen.y + top,
    width: screen.width - 2 * side,
    height: screen.height - top - bottom,
  };
}

function faceToFace(arrangement: Arrangement, smallCount: number): SeatPlace[] {
  const { width, height } = arrangement;
  const middle = smallCount > 0 ? height * 0.16 : 0;
  const near = { x: 0, y: (height + middle) / 2, width, height: (height - middle) / 2 };
  const [place] = placeLarge(usable(near, GAP, 1, arrangement), 1, arrangement, near);
  const between = { x: 0, y: near.height, width, height: middle };
  const far = { ...place, box: { ...near, y: 0 }, upsideDown: true };
  return [place, far, ...placeSmall(between, smallCount, arrangement, middle)];
}

function sideBySide(arrangement: Arrangement, largeCount: number, smallCount: number): SeatPlace[] {
  const { width, height, aspects } = arrangement;
  const screen = { x: 0, y: 0, width, height };
  const area = usable(screen, height < PHONE && largeCount === 1 ? 0 : BAR, largeCount, arrangement);
  if (smallCount === 0) return placeLarge(area, largeCount, arrangement, screen);
  const isUpright = height > width;
  const isCentred = !isUpright && area.width > area.height * 1.6;
  const mainWidth = Math.min(area.width * (1 - SIDE_SHARE), largeCount * area.height * aspects.full);
  const side = (area.width - mainWidth) / (isCentred ? 2 : 1);
  const main = { ...area, x: area.x + (isCentred ? side : 0), width: mainWidth };
  const large = placeLarge(main, largeCount, arrangement, screen);
  const { field, plateHeight } = large[0];
  const top = Math.max(largeCount === 1 ? field.y : area.y, BAR);
  const bottom = largeCount === 1 ? field.y + field.height + plateHeight : area.y + area.height;
  const room = { y: top, width: side, height: bottom - top };
  const onTheLeft = isCentred ? Math.floor(smallCount / 2) : 0;
  const right = placeSmall(
    { ...room, x: main.x + mainWidth },
    smallCount - onTheLeft,
    arrangement,
    field.height * SMALL_SHARE,
  );
  return [...large, ...right, ...placeSmall({ ...room, x: area.x }, onTheLeft, arrangement, right[0].field.height)];
}

/** Two boards are equals. With more, on a phone or under thumbs, only the players' own are large. */
export function arrange(arrangement: Arrangement): SeatPlace[] {
  const { width, height, seats, own, touching, hasThumbs } = arrangement;
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  const hasRoomForEquals = width > height && height >= PHONE && !(hasThumbs && touching === 1);
  const large = seats === 2 && hasRoomForEquals ? everyone : own;
  const small = everyone.filter((seat) => !large.includes(seat));
  const places =
    touching === 2 && large.length === 2 && height > width
      ? faceToFace(arrangement, small.length)
      : sideBySide(arrangement, large.length, small.length);
  const order = [...large, ...small];
  return everyone.map((seat) => places[order.indexOf(seat)]);
}

/** A point of a seat's field on the screen, by its shares across and down as the seat's player sees it. */
export function pointOnField(
  { box, field, upsideDown }: SeatPlace,
  across: number,
  down: number,
): { x: number; y: number } {
  const [x, y] = [field.x + across * field.width, field.y + down * field.height];
  return upsideDown ? { x: box.x + box.width - x, y: box.y + box.height - y } : { x: box.x + x, y: box.y + y };
}
