// Bundled, this runs in every engine: it has no imports from Node, and uses nothing of the browser.
import { hashText } from '../../src/core/random.ts';
import { loadRecorder } from '../../src/library/any-game.ts';
import { Timeline } from '../../src/runs/timeline.ts';

const TICKS_BETWEEN_LOOKS = 20;

/** How each replay ends, and a checksum of its views on the way, in which a difference in the last bit would show. */
export function probe(texts) {
  return JSON.stringify(
    texts.map((text) => {
      const run = loadRecorder(text);
      const timeline = new Timeline(run);
      let trail = 0;
      while (timeline.position < timeline.length) {
        timeline.seek(timeline.position + (timeline.realTime ? TICKS_BETWEEN_LOOKS : 1));
        trail = hashText(JSON.stringify(timeline.run.view()), trail);
      }
      return { status: run.status(), view: run.view(), trail };
    }),
  );
}
