import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** The system's own browser: none is downloaded. */
export const CHROMIUM = process.env.CHROMIUM || onPath.find((path) => existsSync(path));

export const NO_CHROMIUM = 'Chromium is not on PATH. Install it, or set CHROMIUM to its program.';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}
