import { onPath } from './shells.ts';

export const FIREFOX = { name: 'Firefox', path: onPath(/^firefox(-esr)?$/), debian: 'firefox-esr' };
export const WEBKIT = { name: 'WebKit', path: onPath(/^WebKitWebDriver$/), debian: 'webkit2gtk-driver' };
export const XVFB = { name: "WebKit's Xvfb", path: onPath(/^Xvfb$/), debian: 'xvfb' };
