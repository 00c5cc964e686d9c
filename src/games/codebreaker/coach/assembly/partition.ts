// AssemblyScript. Answers one guess for a whole set of packed codes, four to a vector.
import { ANSWER_SLOTS, codeAt, intAt, pegs, setInt, symbolAt, winning } from './board';
import { release, reserve } from './stack';

/** How many of each lane's pegs equal those of `pattern`. */
function matches(codes: v128, pattern: u32, lowBits: v128): v128 {
  let differing = v128.xor(codes, i32x4.splat(pattern));
  differing = v128.or(differing, i32x4.shr_u(differing, 2));
  differing = v128.or(differing, i32x4.shr_u(differing, 1));
  return i32x4.shr_u(i32x4.mul(v128.andnot(lowBits, differing), i32x4.splat(0x11111111)), 28);
}

const GUESS_SYMBOLS = memory.data(8 * 4, 16);
const GUESS_COUNTS = memory.data(8 * 4, 16);
const NEXT_PLACE = memory.data(ANSWER_SLOTS * 4, 16);

/** Writes the answer to `guess` for each code, as an i32. */
export function answerAll(set: usize, size: i32, guess: u32, answers: usize): void {
  let different = 0;
  for (let position = 0; position < pegs; position++) {
    const repeated = symbolAt(guess, position) * 0x11111111;
    let slot = 0;
    while (slot < different && intAt(GUESS_SYMBOLS, slot) !== repeated) slot++;
    setInt(GUESS_SYMBOLS, slot, repeated);
    setInt(GUESS_COUNTS, slot, slot < different ? intAt(GUESS_COUNTS, slot) + 1 : 1);
    if (slot === different) different++;
  }
  const lowBits = i32x4.splat(0x11111111 >>> ((8 - pegs) << 2));
  for (let offset = 0; offset < size << 2; offset += 16) {
    const codes = v128.load(set + offset);
    let answer = i32x4.mul(matches(codes, guess, lowBits), i32x4.splat(pegs));
    for (let slot = 0; slot < different; slot++) {
      const inCode = matches(codes, intAt(GUESS_SYMBOLS, slot), lowBits);
      answer = i32x4.add(answer, i32x4.min_s(inCode, i32x4.splat(intAt(GUESS_COUNTS, slot))));
    }
    v128.store(answers + offset, answer);
  }
}

/** Copies the codes to `sorted`, grouped by answer and otherwise in order, and counts each answer in `sizes`. */
export function partition(set: usize, size: i32, guess: u32, sorted: usize, sizes: usize): void {
  const answers = reserve(size << 2);
  answerAll(set, size, guess, answers);
  for (let answer = 0; answer <= winning; answer += 4) v128.store(sizes + (answer << 2), i32x4.splat(0));
  for (let index = 0; index < size; index++) {
    const answer = intAt(answers, index);
    setInt(sizes, answer, intAt(sizes, answer) + 1);
  }
  for (let answer = 0, place = 0; answer <= winning; answer++) {
    setInt(NEXT_PLACE, answer, place);
    place += intAt(sizes, answer);
  }
  for (let index = 0; index < size; index++) {
    const answer = intAt(answers, index);
    const place = intAt(NEXT_PLACE, answer);
    setInt(sorted, place, codeAt(set, index));
    setInt(NEXT_PLACE, answer, place + 1);
  }
  release(answers);
}
