export function controlsIn(container: Element): HTMLElement[] {
  return [...container.querySelectorAll<HTMLElement>('a[href], button, input, select')];
}

export function isUsable(control: HTMLElement): boolean {
  return !control.matches(':disabled, .button[aria-disabled="true"]') && control.getClientRects().length > 0;
}

/** Where a control stands: among the controls of each element around it, from the inside out. */
interface Place {
  control: HTMLElement;
  within: { container: Element; index: number }[];
}

function placeOf(control: HTMLElement): Place {
  const within: Place['within'] = [];
  for (let container = control.parentElement; container?.closest('main'); container = container.parentElement)
    within.push({ container, index: controlsIn(container).indexOf(control) });
  return { control, within };
}

/** What takes the focus from a control that is gone. Nothing while the next page is loading. */
function successorOf({ control, within }: Place): HTMLElement | undefined {
  for (const { container, index } of within.filter((around) => around.container.isConnected)) {
    const controls = controlsIn(container);
    const nearest = controls.slice(index).find(isUsable) ?? controls.findLast(isUsable);
    if (nearest) return nearest;
  }
  // The page has been replaced. A tab that led here is there again.
  const links = [...document.querySelectorAll<HTMLElement>('a[aria-current]')];
  const sameTab = links.find((link) => link.getAttribute('href') === control.getAttribute('href'));
  return sameTab ?? document.querySelector<HTMLElement>('main') ?? undefined;
}

/**
 * From now on, when the focused control goes away the focus passes to the nearest, and does not fall back to the
 * top of the page. A game places the focus itself, since a focused button would take its keys.
 */
export function keepFocus(): void {
  let place: Place | undefined;
  const removals = new MutationObserver(() => {
    if (!place || place.control.isConnected || document.activeElement !== document.body) return;
    const successor = successorOf(place);
    if (!successor) return;
    forget();
    if (!successor.closest('.fullscreen')) successor.focus({ preventScroll: true });
  });
  function forget(): void {
    place = undefined;
    removals.disconnect();
  }
  window.addEventListener('pointerdown', forget, { capture: true });
  window.addEventListener('focusin', ({ target }) => {
    forget();
    if (!(target instanceof HTMLElement) || target.closest('.fullscreen, dialog')) return;
    place = placeOf(target);
    removals.observe(document.body, { childList: true, subtree: true });
  });
}
