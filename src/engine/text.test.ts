import { expect, test } from 'vitest';
import { upper } from './text.ts';

test.each([
  ['café', 'CAFÉ'],
  ['straße', 'STRAßE'],
  ['ﬁn', 'ﬁN'],
  ['ёж', 'ЁЖ'],
])('in upper case, each letter of %s keeps to one place', (text, shown) => {
  expect(upper(text)).toBe(shown);
});
