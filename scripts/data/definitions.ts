// Turns a WordNet gloss into a hint.
import { givesAway } from './word-forms.ts';
import type { Synset } from './wordnet.ts';

export const MAX_DEFINITION_LENGTH = 110;
const MIN_DEFINITION_LENGTH = 8;
/** What is left after a cut must still say something. */
const MIN_CUT_LENGTH = 30;

/** Places where an afterthought begins, so that what comes before stands alone. */
const AFTERTHOUGHT =
  / -+ |,? (?:and )?(?:especially|usually|typically|often|particularly|esp\.) (?=(?:by|in|for|one|when|with|as|of|to|on|an?|the|used|having)\b)|, (?=especially|such as|including)|(?<=\w\w\ws) such as |(?<!\b(?:for|of|by|and|or|not|as|from|is|usually|often)),? (?=having |characterized by )| (?:and|that is|which is) (?=used )/g;
/** A closing example or list. One that the sentence needs ("a mixture of e.g. cheese") leaves the clause unusable. */
const EXAMPLE = /(?:, (?:e\.g\.|i\.e\.|for example)|,? as in `|: ).*$/;
const LATIN_NAME = / (?:of|belonging to) the (?:genus|family|order) [A-Z][a-z]+(?= (?:having|with|that) )/;
const DANGLING =
  /\b(?:an?|the|and|or|but|is|are|that|which|who|whose|especially|usually|often|typically|such|any|its|following|including|namely|include)$/;
/** Notes on usage, glosses that point elsewhere or to a Latin name instead of explaining, and one misspelling. */
const NOT_A_DEFINITION =
  /^(?:used |often |usually |especially |sometimes |also |see |plural|past |comparative|superlative|type genus|(?:an? )?variant)|\b(?:e\.g|i\.e|genus|genera|terms? for|temporal sense|quantifier|hurridly)\b|["`()]|[^ -~]/;

function clauses({ gloss, partOfSpeech }: Synset): string[] {
  const [first = '', ...rest] = gloss
    .replace(/ ?\([^()]*\)/g, '')
    .replace(LATIN_NAME, '')
    .split(';')
    .map((clause) =>
      clause
        .replace(EXAMPLE, '')
        .replace(/\s+/g, ' ')
        .replace(/^[ ,:]+|[ ,:]+$|(?<!etc)\.$/g, ''),
    );
  // A noun's later clauses are mostly asides ("native to Asia") unless they start afresh with an article.
  return [
    first,
    ...rest.filter((clause) => (partOfSpeech === 'noun' ? /^(?:an?|the) / : /^(?!or |and |as |of ).* /).test(clause)),
  ];
}

/** The clause whole, then cut at each afterthought, longest first. */
function shortenings(clause: string): string[] {
  const cuts = [...clause.matchAll(AFTERTHOUGHT)].map((match) => clause.slice(0, match.index).replace(/,$/, ''));
  return [
    clause,
    ...cuts.reverse().filter((cut) => cut.length >= MIN_CUT_LENGTH && !/\b(?:of|to|in|by|for|with|as|from)$/.test(cut)),
  ];
}

/** One short phrase from the gloss that does not give the word away, if it has one. */
export function define(word: string, synset: Synset): string | undefined {
  return clauses(synset)
    .flatMap(shortenings)
    .find(
      (text) =>
        text.length >= MIN_DEFINITION_LENGTH &&
        text.length <= MAX_DEFINITION_LENGTH &&
        !NOT_A_DEFINITION.test(text) &&
        !DANGLING.test(text) &&
        !givesAway(word, text),
    );
}
