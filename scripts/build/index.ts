// `npm run build` runs every step that is out of date; `npm run build -- command` only those named.

import { command, library, types } from './code.ts';
import { daily } from './daily.ts';
import { fonts, kernel, licences, quotes, words } from './data.ts';
import { fairWords } from './fair-words.ts';
import { model } from './model.ts';
import { runStep } from './steps.ts';
import { web } from './web.ts';

const named = process.argv.slice(2);
for (const step of [words, fairWords, quotes, model, kernel, daily, fonts, licences, library, command, web, types]) {
  if (named.length === 0 || named.includes(step.name)) await runStep(step);
}
