// What is unfit for a classroom. When in doubt it refuses: a lost word costs less than a bad one.
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { INNOCENT, UNFIT, UNFIT_AS_ANSWER } from './offensive-lists.ts';
import { baseForms, wordsIn } from './word-forms.ts';
import type { Synset } from './wordnet.ts';

const naughtyWords: string[] = createRequire(import.meta.url)('naughty-words/en.json');
const LISTED = new Set([...Object.keys(cuss), ...naughtyWords, ...UNFIT].filter((word) => !INNOCENT.has(word)));

/** Listed by cuss, but ordinary in a description of a place or a faith. */
const NAMES_OF_PEOPLES =
  /^(?:africa|african|american|asian|australian|canadian|chinese|european|mexican|christian|catholic|protestant|bible|jewish|muslim|arab|soviet)$/;

/** Whole families of words, and words that spell an obscenity part of the way through a game. */
const UNFIT_LETTERS =
  /sex|fuck|shit|cunt|nigg|^cock(?!a|pit|roach)|bitch|whore|slut|^piss|porn|erotic|genital(?<!congenital)|prostitut|murder|suicid|tortur|slave|drunk|^lewd|obscen|menstru|contracept|homophob|^urin|excre|^retard|^assassin|^terroris|^intoxica/;

/** Subjects that make a meaning unfit, even when each word about them is polite. */
const UNFIT_SUBJECT = new RegExp(
  [
    /\b(?:offensive|derogatory|disparaging|pejorative|insulting|vulgar|contemptuous) (?:term|name|word|slang)/,
    /\b(?:ethnic slur|term of (?:abuse|disparagement)|derogatory|pejorative)/,
    /\b(?:put(?:ting)? to death|kill(?:s|ing)? (?:by|a person|oneself|someone|a large|intentionally|many))/,
    /\b(?:alcoholic|illicit drug|recreational|addictive|hallucinogenic|amorous|unchaste|indecent|make love)/,
    /\b(?:Indians|mental age|killer|bowel movement|mentally (?:irregular|slow|ill|deficient|handicapped)|subnormal|insane|deformed|uncivilized|primitive (?:people|tribe))/,
    /\b(?:(?:ugly|unattractive|unpleasant|fat|stupid|foolish|silly|spiteful|malicious|scolding|nagging|dirty|untidy|attractive) (?:\S+ ){0,3}(?:woman|women|girl))/,
    /\b(?:(?:fat|stupid|ugly) (?:\w+ ){0,2}(?:person|man|fellow)|(?:black|white) (?:person|people|man|woman|race)|breasts)\b/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'i',
);

/** WordNet's usage labels: disparagement, ethnic slur and obscenity. */
const OFFENSIVE_USAGES = new Set(['noun:06730109', 'noun:06731706', 'noun:07139048']);

/** `butter` is no form of `butt`, nor `cocker` of `cock`: only plurals and verb forms inherit a listing. */
function formsToCheck(word: string): string[] {
  return /(?:s|ed|ing|men)$/.test(word) ? baseForms(word) : [word];
}

/** The words that this one may be made from: `sleaziness` from sleazy, `decapitation` from decapitate. */
function roots(word: string): string[] {
  const stem = word.replace(/(?:ness|ly|ion|ment|ize|ish)$/, '');
  return stem === word || stem.length < 4 ? [] : [stem, `${stem}e`, stem.replace(/i$/, 'y')];
}

export function isUnfitWord(word: string): boolean {
  const forms = [...formsToCheck(word), ...roots(word)];
  return UNFIT_LETTERS.test(word) || forms.some((form) => LISTED.has(form) || UNFIT_AS_ANSWER.has(form));
}

function isUnfitInText(word: string): boolean {
  if (NAMES_OF_PEOPLES.test(word)) return false;
  return UNFIT_LETTERS.test(word) || formsToCheck(word).some((form) => LISTED.has(form) && !UNFIT_AS_ANSWER.has(form));
}

export function isUnfitText(text: string): boolean {
  return UNFIT_SUBJECT.test(text) || wordsIn(text).some(isUnfitInText);
}

/** Whether this meaning of the word is labelled offensive or is about something unfit. */
export function isUnfitSense(word: string, synset: Synset): boolean {
  const labelled = synset.pointers.some(
    (pointer) => OFFENSIVE_USAGES.has(pointer.target) && pointer.symbol === ';u' && (pointer.word ?? word) === word,
  );
  return labelled || isUnfitText(synset.gloss);
}
