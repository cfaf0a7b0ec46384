// Brings each file in src/locales/ up to date with the source: new messages get an empty translation, and old ones go.
import { writeFileSync } from 'node:fs';
import { allMessages, catalogueOf, LANGUAGES, SOURCE } from './messages.ts';

const ids = allMessages();
for (const language of LANGUAGES) {
  const old = catalogueOf(language);
  const updated = Object.fromEntries(ids.map((id) => [id, old[id] ?? '']));
  writeFileSync(`${SOURCE}locales/${language}.json`, `${JSON.stringify(updated, null, 2)}\n`);
  console.log(`${language}: ${ids.filter((id) => updated[id] === '').length} of ${ids.length} messages to translate`);
}
