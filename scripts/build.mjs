import { build as buildLibrary } from 'tsdown';
import { build as buildArcade } from 'vite';

// Naming one part builds only that, which is quicker while working on it.
const parts = { library: buildLibrary, arcade: buildArcade };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
await Promise.all(wanted.map((part) => parts[part]({ logLevel: 'warn' })));
