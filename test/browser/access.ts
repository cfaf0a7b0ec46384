import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.ts';

/** 320 pixels is the smallest phone, and a desktop at 400%. Only the row of boards and a class's grid are meant to scroll sideways. */
async function controlsCutOffWhenNarrow(page) {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  const cutOff = await page
    .locator(':is(a, button, input):not(.board-tabs *, .work-grid *):visible')
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) =>
            control.getBoundingClientRect().right >
            (control.closest('.panel') ?? document.body).getBoundingClientRect().right + 1,
        )
        .map((control) => `${control.ariaLabel ?? control.textContent} is cut off`),
    );
  await page.setViewportSize(before);
  return cutOff;
}

export async function violationsIn(page) {
  // The arcade has no frames, so axe needs no second page to join their results in.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  return (await axe.analyze()).violations;
}

export async function expectAccessible(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  // Text that is still fading in has less contrast than it will have.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY) animation.finish();
  });
  const serious = (await violationsIn(page)).filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const faults = serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  expect.soft([...faults, ...(await controlsCutOffWhenNarrow(page))], page.url()).toEqual([]);
}
