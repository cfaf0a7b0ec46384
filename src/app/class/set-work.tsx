import { ChevronLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Allowed, gameOfTask, HELPS, type Task } from '../../classes/assignment.ts';
import { causeOf } from '../../core/errors.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import type { Measure } from '../../core/measures.ts';
import { type Message, msg } from '../../core/message.ts';
import { manifestOf, modeOf } from '../../manifests.ts';
import { Gauge } from '../../ui/arena.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogButtons, showDialog } from '../../ui/dialog.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { callAsPlayer } from '../players/joining.ts';
import { addressOf } from '../route.ts';
import { loadOffers, type Offer, withPars } from './offers.ts';
import './class.css';

const HELP_LABELS: Record<keyof Allowed, Message> = {
  hint: msg('Allow hints'),
  auto: msg('Allow automatic play'),
  undo: msg('Allow undo'),
};
const GROUPS: Record<Offer['group'], Message> = {
  ready: msg('Ready for a lesson'),
  pack: msg('Packs'),
  mode: msg('Modes'),
};

function goalLabel({ unit, best }: Measure): string {
  if (unit === 'Time') return t('Goal: seconds, at most');
  return best === 'highest' ? t('Goal: at least') : t('Goal: at most');
}

function withGoal(task: Task, typed: string, measure: Measure | null): Task {
  if (task.kind === 'pack') return task;
  return {
    ...task,
    goal: typed === '' ? null : Math.round(Number(typed) * (measure?.unit === 'Time' ? TICKS_PER_SECOND : 1)),
  };
}

function TermsDialog({ code, offer, finish }: { code: string; offer: Offer; finish(): void }): JSX.Element {
  const { task } = offer;
  const measure = task.kind === 'mode' ? modeOf(task.game, task.mode).measure : null;
  const helps = HELPS.filter((help) => help !== 'undo' || manifestOf(gameOfTask(task)).undoable);
  const [title, setTitle] = useState(offer.title);
  const [goal, setGoal] = useState(task.kind === 'mode' ? String(task.goal ?? '') : '');
  const [deadline, setDeadline] = useState('');
  const [allowed, setAllowed] = useState(offer.allowed ?? { hint: true, auto: false, undo: true });
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState('');
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (progress !== undefined) return;
    setProgress(0);
    try {
      const set = await withPars(withGoal(task, goal, measure), setProgress);
      const terms = { title, allowed, deadline: deadline ? new Date(deadline).toISOString() : null };
      const body = { ...terms, task: set.kind === 'pack' ? { ...set, pack: { ...set.pack } } : set };
      const { id } = await callAsPlayer('POST /classes/{code}/assignments', { params: { code }, body });
      location.hash = addressOf(['class', code], { assignment: id });
    } catch (error) {
      setProblem(t(causeOf(error)));
      setProgress(undefined);
    }
  }
  return (
    <Dialog title={t('Set work')} onClose={finish}>
      <form class="stack" onSubmit={submit}>
        <TextField label={t('Title')} value={title} onChange={setTitle} />
        {measure && (
          <TextField
            type="number"
            label={goalLabel(measure)}
            note={t('Without one, any result will do.')}
            value={goal}
            onChange={setGoal}
          />
        )}
        <TextField
          type="datetime-local"
          label={t('Deadline')}
          note={t('Optional. Later work is taken, and marked late.')}
          value={deadline}
          onChange={setDeadline}
        />
        <div>
          {helps.map((help) => (
            <Switch
              key={help}
              label={t(HELP_LABELS[help])}
              value={allowed[help]}
              onChange={(isOn) => setAllowed({ ...allowed, [help]: isOn })}
            />
          ))}
        </div>
        {progress !== undefined && <Gauge share={progress} />}
        <p class="form-problem" role="alert">
          {problem}
        </p>
        <DialogButtons onCancel={finish}>
          <Button kind="primary" submit disabled={progress !== undefined}>
            {t('Set it')}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

/** The page at `#/class/CODE/set`. */
export async function setWorkPage(code: string): Promise<JSX.Element> {
  const offers = await loadOffers();
  const choose = (offer: Offer): unknown =>
    showDialog((finish) => <TermsDialog code={code} offer={offer} finish={() => finish()} />);
  return (
    <Shell title={t('Set work')}>
      <div class="page">
        <header class="page-head">
          <Button kind="quiet" icon={ChevronLeft} label={t('Back')} href={addressOf(['class', code])} />
          <h1>{t('Set work')}</h1>
        </header>
        {Object.entries(GROUPS).map(([group, heading]) => (
          <section key={group} class="stack">
            <h2>{t(heading)}</h2>
            {group === 'pack' && (
              <p class="muted">
                {t("Make or import your own in a game's level list, or keep a copy of one from the gallery.")}
              </p>
            )}
            <div class="offers">
              {offers
                .filter((offer) => offer.group === group)
                .map((offer, index) => (
                  <button
                    key={index}
                    type="button"
                    class="offer"
                    {...themeOf(gameOfTask(offer.task))}
                    onClick={() => choose(offer)}
                  >
                    {group !== 'mode' && <span class="label">{manifestOf(gameOfTask(offer.task)).title}</span>}
                    <bdi>{offer.title}</bdi>
                    <small>{offer.note}</small>
                  </button>
                ))}
            </div>
          </section>
        ))}
      </div>
    </Shell>
  );
}
