const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PIXELS = 12;

function isInGame({ target }: Event): boolean {
  return target instanceof Element && target.closest('.theatre') !== null && target.closest('dialog') === null;
}

/**
 * The first half of a double click can open a dialog over the game, or take a menu away from it.
 * The second half must not then answer that dialog, or fire a shot.
 */
export function dropStrayClicks(): void {
  let last = { x: 0, y: 0, at: Number.NEGATIVE_INFINITY, inGame: false };
  let isStray = false;
  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  function onPointerDown(event: PointerEvent): void {
    const press = { x: event.clientX, y: event.clientY, at: event.timeStamp, inGame: isInGame(event) };
    isStray =
      press.inGame !== last.inGame &&
      press.at - last.at < DOUBLE_CLICK_MS &&
      Math.hypot(press.x - last.x, press.y - last.y) < SAME_SPOT_PIXELS;
    if (isStray) drop(event);
    else last = press;
  }
  function onClick(event: MouseEvent): void {
    // A click by key has no count.
    if (isStray && event.detail > 0) drop(event);
    isStray = false;
  }
  window.addEventListener('pointerdown', onPointerDown, { capture: true });
  window.addEventListener('click', onClick, { capture: true });
}
