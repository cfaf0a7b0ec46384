/** Where on the page to point for an aim. */
export async function aimAt(page, { dx, dy }) {
  const { x, y, width, height } = await page.locator('.field').boundingBox();
  const reach = (width * 0.48) / Math.hypot(dx, dy);
  return [x + width / 2 + dx * reach, y + (height * 28.25) / 30 - dy * reach];
}
