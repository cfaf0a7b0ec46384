import { build as buildLibrary } from 'tsdown';

await buildLibrary({ logLevel: 'warn' });
