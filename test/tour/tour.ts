import { PHONE, test } from '../browser/fixtures.ts';

const SIZES = { desktop: {}, phone: PHONE };

/**
 * Walks through part of the arcade at each size. `snap(name)` saves tour/NAME-SIZE.png.
 * Setting TOUR_LANDSCAPE adds a phone held sideways.
 */
export function tour(title, walk) {
  const sideways = { landscape: { ...PHONE, viewport: { width: 844, height: 390 } } };
  for (const [size, options] of Object.entries({ ...SIZES, ...(process.env.TOUR_LANDSCAPE ? sideways : {}) })) {
    test.describe(size, () => {
      test.use(options);
      test(title, ({ page }) => {
        const snap = (name, more = {}) =>
          page.screenshot({ path: `tour/${name}-${size}.png`, scale: 'css', animations: 'disabled', ...more });
        return walk({ page, snap, touch: size !== 'desktop' });
      });
    });
  }
}
