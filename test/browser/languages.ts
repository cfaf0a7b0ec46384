import { catalogueOf } from '../../scripts/messages.ts';
import { englishFormat, keyOfMessage } from '../../src/core/message.ts';

const LITERAL = 0;

function lengthened(elements) {
  return elements.map((element) => {
    if (element.type === LITERAL) return { ...element, value: element.value.replace(/[aeiou]/g, '$&$&') };
    const options = Object.entries(element.options ?? {}).map(([name, { value }]) => [
      name,
      { value: lengthened(value) },
    ]);
    return {
      ...element,
      ...(element.options && { options: Object.fromEntries(options) }),
      ...(element.children && { children: lengthened(element.children) }),
    };
  });
}

/** Serves English with every vowel doubled, about a third longer, in place of any translation. */
export function servePseudoLanguage(page) {
  const entries = Object.keys(catalogueOf('es')).map((id) => [
    keyOfMessage(id),
    lengthened(englishFormat(id).getAst()),
  ]);
  return page.route('**/locales/*', (route) => route.fulfill({ json: Object.fromEntries(entries) }));
}

/** Text that is off the screen or outside its button, unless it is in something that scrolls or ends in an ellipsis. */
export const overflowsOf = (page) =>
  page.evaluate(() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const element = text.parentElement;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, width } = range.getBoundingClientRect();
      let isExcused = width === 0 || !element.checkVisibility();
      for (let around = element; around !== document.body; around = around.parentElement) {
        const { overflowX, textOverflow, clipPath } = getComputedStyle(around);
        isExcused ||= overflowX === 'auto' || textOverflow === 'ellipsis' || clipPath !== 'none';
      }
      const box = element.closest('.button, .panel, .card')?.getBoundingClientRect() ?? { left: 0, right: 360 };
      if (!isExcused && (left < Math.max(0, box.left) - 1 || right > Math.min(360, box.right) + 1))
        found.push(text.data);
    }
    return found;
  });

// biome-ignore format: a line for each game
export const PAGES = [
  '', 'settings', 'ranks', 'replays', 'gallery', 'designers', 'class', 'room', 'host', 'ladder',
  'dash', 'dash/levels', 'dash/designer', 'dash/marking', 'dash/level',
  'beat', 'beat/designer', 'beat/calibration', 'beat/level?builtin=first-light&practice=2',
  'zap', 'zap/voyage', 'zap/baby-zap',
  'blocks', 'blocks/lessons', 'blocks/editor', 'blocks/versus', 'blocks/sprint', 'blocks/practice?lesson=tki',
  'bubbles', 'bubbles/designer', 'bubbles/survival',
  'pepse', 'pepse/expedition', 'pepse/roam',
];

export async function openPage(page, address) {
  await page.goto(`#/${address}`);
  await page.locator('main').waitFor();
  await page.waitForFunction(() => !document.querySelector('.state-waiting'));
}
