const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PIXELS = 12;

type Layer = 'dialog' | 'game' | 'page';

function layerOf({ target }: Event): Layer {
  if (!(target instanceof Element)) return 'page';
  if (target.closest('dialog')) return 'dialog';
  return target.closest('.game-display') ? 'game' : 'page';
}

/**
 * The first half of a double click can open a dialog, or take one or a menu away.
 * The second half must not then answer that dialog, fire a shot or paint a level.
 */
export function dropStrayClicks(): void {
  let last = { x: 0, y: 0, at: Number.NEGATIVE_INFINITY, layer: 'page' };
  let isStray = false;
  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  function onPointerDown(event: PointerEvent): void {
    const press = { x: event.clientX, y: event.clientY, at: event.timeStamp, layer: layerOf(event) };
    isStray =
      press.layer !== last.layer &&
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
