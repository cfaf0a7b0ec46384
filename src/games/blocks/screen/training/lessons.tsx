import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { KitPage } from '../../../../editor/page.tsx';
import type { PageProps } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import { slotOf } from '../../../../runs/slot.ts';
import { useTitle } from '../../../../ui/document-title.ts';
import { useLoaded } from '../../../../ui/states.tsx';
import { t } from '../../../../ui/text.ts';
import { blocks } from '../../rules/game.ts';
import { configOf } from '../lessons/config.ts';
import { COURSE, type CourseLesson, LESSONS } from '../lessons/course.ts';
import { lessonAddress } from './prepare.ts';
import { WellPicture } from './well-picture.tsx';

const PICTURE_ROWS = 8;

/** A hint may help, but automatic play passes nothing. */
export async function passedLessons(services: Services): Promise<CourseLesson[]> {
  const results = await services.results(blocks.id);
  const wins = results.filter(
    ({ mode, outcome, assists }) => mode === 'practice' && outcome === 'won' && !assists.includes('auto'),
  );
  const slots = new Set(wins.map(({ slot }) => slot));
  return slots.size === 0 ? [] : LESSONS.filter((lesson) => slots.has(slotOf(blocks, configOf(lesson))));
}

export function Lessons({ services }: PageProps): JSX.Element {
  useTitle(t('Blocks lessons'));
  const { value: passed = [] } = useLoaded(() => passedLessons(services), []);
  return (
    <KitPage game={blocks.id} heading={t('Blocks lessons')}>
      <div class="stack blocks-lessons">
        {COURSE.map(({ title, lessons }) => (
          <section key={title.id} class="stack">
            <h2>{t(title)}</h2>
            <ul>
              {lessons.map((lesson) => (
                <li key={lesson.id}>
                  <a href={lessonAddress(lesson)}>
                    <WellPicture
                      rows={(lesson.drawings.length > 2 ? lesson.drawings[1] : lesson.drawings[0]).split('/')}
                      height={PICTURE_ROWS}
                    />
                    <span>
                      {t(lesson.title)}
                      {passed.includes(lesson) && <Check size={18} role="img" aria-label={t('Passed')} />}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </KitPage>
  );
}
