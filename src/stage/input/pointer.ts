/** Where a pointer is on an element, in CSS pixels, measured now so that a resize cannot make it stale. */
export function pointerOn(
  event: MouseEvent,
  element: Element,
): { x: number; y: number; width: number; height: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top, width, height };
}

/** Keeps a pointer's events coming to the element that it went down on. */
export function capturePointer(event: PointerEvent): void {
  try {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  } catch {
    // The pointer has already gone, and its release is on the way.
  }
}
