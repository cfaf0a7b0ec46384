import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choices } from '../../ui/fields.tsx';
import { type Act, Loaded } from '../../ui/loaded.tsx';
import { SearchForm } from '../../ui/search-form.tsx';
import { t } from '../../ui/text.ts';
import { Pager } from './pager.tsx';
import '../../ui/tools.css';

interface SearchListProps<Page> {
  searchLabel: string;
  /** What the list can be narrowed to, besides all. */
  filters: { value: string; label: string }[];
  firstFilter?: string;
  load(query: { q: string; only: string; after: string }): Promise<Page>;
  children(page: Page, act: Act, filter: string): ComponentChildren;
}

/** One of the console's long lists: searched, filtered and shown a page at a time. */
export function SearchList<Page extends { next?: string }>({
  searchLabel,
  filters,
  firstFilter = '',
  load,
  children,
}: SearchListProps<Page>): JSX.Element {
  const [{ trail, ...search }, setView] = useState({ q: '', only: firstFilter, trail: [] as string[] });
  const query = { ...search, after: trail.at(-1) ?? '' };
  return (
    <section class="panel stack">
      <div class="toolbar">
        <SearchForm label={searchLabel} value={search.q} onChange={(q) => setView({ ...search, q, trail: [] })} />
        <Choices
          label={t('Show')}
          choices={[{ value: '', label: t('All') }, ...filters]}
          value={search.only}
          onChange={(only) => setView({ ...search, only, trail: [] })}
        />
      </div>
      <Loaded load={() => load(query)} inputs={Object.values(query)}>
        {(page, act) => (
          <>
            {children(page, act, search.only)}
            <Pager trail={trail} next={page.next} onChange={(turned) => setView({ ...search, trail: turned })} />
          </>
        )}
      </Loaded>
    </section>
  );
}
