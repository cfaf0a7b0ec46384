import { ArrowDownUp, Crown, LocateFixed, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Query } from '../../ranking/page.ts';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { around } from './view.ts';

interface FiltersProps {
  query: Query;
  myRank: number | undefined;
  onChange(query: Query): void;
}

export function Filters({ query, myRank, onChange }: FiltersProps): JSX.Element {
  const { best, reverse } = query;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.reset(), [query.name, query.search, query.from, query.to]);
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const text = (name: string): string => String(fields.get(name)).trim();
    const rank = (name: string): number | undefined =>
      text(name) === '' ? undefined : Number(text(name).replace(/[,\s]/g, ''));
    onChange({ best, reverse, search: text('name') || undefined, from: rank('from'), to: rank('to') });
  }
  const rankField = (name: 'from' | 'to', label: string, placeholder: string): JSX.Element => (
    <input
      class="text-input rank-field"
      name={name}
      inputMode="numeric"
      pattern="\s*[1-9][\d,\s]*"
      title={t('A rank is a whole number from 1.')}
      aria-label={label}
      placeholder={placeholder}
      defaultValue={String(query[name] ?? '')}
    />
  );
  return (
    <div class="rank-filters">
      <form ref={form} onSubmit={submit} autocomplete="off">
        <input
          class="text-input"
          name="name"
          aria-label={t('Name')}
          placeholder={t('Name')}
          dir="auto"
          defaultValue={query.search ?? query.name ?? ''}
        />
        {rankField('from', t('From rank'), t('From'))}
        {rankField('to', t('To rank'), t('To'))}
        <Button submit icon={Search} label={t('Show')} />
      </form>
      <div>
        <Button
          icon={Crown}
          pressed={best === true}
          label={t('Best per player')}
          onClick={() => onChange({ name: query.name, search: query.search, reverse, best: !best })}
        >
          {t('Bests')}
        </Button>
        <Button icon={LocateFixed} disabled={!myRank} onClick={() => onChange({ best, ...around(myRank ?? 1) })}>
          {t('Around me')}
        </Button>
        <Button
          icon={ArrowDownUp}
          pressed={reverse === true}
          label={t('Turn the order round')}
          onClick={() => onChange({ ...query, reverse: !reverse })}
        />
      </div>
    </div>
  );
}
