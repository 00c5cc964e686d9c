// How words relate by spelling: inflections and shared stems.
import lemmatizer from 'wink-lemmatizer';

const formsByWord = new Map<string, string[]>();

/** The word itself and every word it may be an inflection of: `leaves` gives leaves, leaf and leave. */
export function baseForms(word: string): string[] {
  let forms = formsByWord.get(word);
  if (!forms) {
    const lemmas = [lemmatizer.noun(word), lemmatizer.verb(word), lemmatizer.adjective(word)];
    // The lemmatizer's tables are plain objects, so `constructor` comes back as a function.
    forms = [...new Set([word, ...lemmas.filter((lemma) => typeof lemma === 'string')])];
    formsByWord.set(word, forms);
  }
  return forms;
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** Their letters turn up inside other words by chance: without this, `the` would give away `theory`. */
const GRAMMAR_WORDS = new Set(
  'the and for not are was who its has that with from into some something someone other very more'.split(' '),
);
const SUFFIX = /^.?(?:e?r|or|y|ly|ily|ish|ing|ed|en|al|age|ful|i?ness|less|able|ance|ment|ist|ive|ion|ous|ery)$/;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function sharesStem(word: string, other: string): boolean {
  if (other.length < 3) return false;
  const shared = sharedStart(word, other);
  if (shared >= 5 || (shared === 4 && Math.min(word.length, other.length) <= 6)) return true;
  if (other.length === 3 ? word.startsWith(other) && word.length > 5 : word.includes(other)) return true;
  const stem = other.replace(/[ey]$/, '');
  if (stem.length >= 5 && word.includes(stem)) return true;
  if (stem.length >= 3 && word.startsWith(stem) && SUFFIX.test(word.slice(stem.length))) return true;
  const root = word.replace(/^(?:un|in|im|ir|il|dis|mis|non|re)/, '');
  return root !== word && root.length >= 3 && (other.startsWith(root) || sharedStart(root, other) >= 5);
}

/** Whether the text holds the word, an inflection of it, or a word on the same stem (`bake` for `baker`). */
export function givesAway(word: string, text: string): boolean {
  if (text.toLowerCase().includes(word)) return true;
  return wordsIn(text).some(
    (token) => !GRAMMAR_WORDS.has(token) && baseForms(token).some((form) => sharesStem(word, form)),
  );
}
