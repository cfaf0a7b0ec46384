import { ChartLine, Dumbbell, GraduationCap, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PageProps } from '../../../../engine/screen.ts';
import { Button } from '../../../../ui/button.tsx';
import { useLoaded } from '../../../../ui/states.tsx';
import { t } from '../../../../ui/text.ts';
import { LESSONS } from '../lessons/course.ts';
import { passedLessons } from './lessons.tsx';

export function TrainingMenu({ services }: PageProps): JSX.Element {
  const { value: passed = [] } = useLoaded(() => passedLessons(services), []);
  return (
    <section class="panel blocks-training">
      <div>
        <h2>{t('Training')}</h2>
        <p class="muted">
          {t('From what a hold is for to DT Cannon. {passed} of {all} lessons passed.', {
            passed: passed.length,
            all: LESSONS.length,
          })}
        </p>
      </div>
      <div class="blocks-row">
        <Button icon={GraduationCap} href="#/blocks/lessons">
          {t('Lessons')}
        </Button>
        <Button icon={Dumbbell} href="#/blocks/practice">
          {t('Practice')}
        </Button>
        <Button icon={Pencil} href="#/blocks/editor">
          {t('Editor')}
        </Button>
        <Button icon={ChartLine} href="#/blocks/form">
          {t('Your form')}
        </Button>
      </div>
    </section>
  );
}
