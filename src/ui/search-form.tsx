import { Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './tools.css';

const SETTLE_MS = 250;

/** Searches as the text is typed. */
export function SearchForm({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(text: string): void;
}): JSX.Element {
  const [typed, setTyped] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => typed !== value && onChange(typed), SETTLE_MS);
    return () => clearTimeout(timer);
  });
  return (
    <label class="search-form">
      <Search size={18} aria-hidden="true" />
      <input
        class="text-input"
        type="search"
        dir="auto"
        maxLength={100}
        aria-label={label}
        placeholder={label}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </label>
  );
}
