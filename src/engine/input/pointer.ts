/** How much smaller than its layout an element is shown. It is 1 but in a very small window. */
export function scaleOf(element: Element): number {
  const fit = getComputedStyle(element).getPropertyValue('--fit');
  return fit ? Number(fit) : 1;
}

/** Whether an element is turned to face a player at the far side of the screen. */
export function isUpsideDown(element: Element): boolean {
  return element.closest('.upside-down') !== null;
}

/** Where a pointer is on an element, in the pixels of its layout, measured now so that a resize cannot make it stale. */
export function pointerOn(
  event: MouseEvent,
  element: Element,
): { x: number; y: number; width: number; height: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  const scale = scaleOf(element);
  const [x, y] = [event.clientX - left, event.clientY - top];
  const isTurned = isUpsideDown(element);
  return {
    x: (isTurned ? width - x : x) / scale,
    y: (isTurned ? height - y : y) / scale,
    width: width / scale,
    height: height / scale,
  };
}

/** Keeps a pointer's events coming to the element that it went down on. */
export function capturePointer(event: PointerEvent): void {
  try {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  } catch {
    // The pointer has already gone, and its release is on the way.
  }
}
