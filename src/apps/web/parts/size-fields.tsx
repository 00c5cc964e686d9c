import { useId } from 'react';
import { LEVEL_NAMES, LEVEL_OPTIONS, LEVELS, type LevelName, type Size } from '../../../games/codebreaker/levels.ts';
import { levelInWords } from '../../common/game-words.ts';
import { NumberField } from './form.tsx';

export interface BoardSize extends Size {
  level: LevelName;
}

export const sizeOf = (level: LevelName): BoardSize => ({
  level,
  pegs: LEVELS[level].pegs,
  symbols: LEVELS[level].symbols,
});

/** A Codebreaker level, and its size to change. */
export function SizeFields({ size, onChange }: { size: BoardSize; onChange(size: BoardSize): void }) {
  const id = useId();
  return (
    <div className="fields">
      <div className="field">
        <label htmlFor={id}>Level</label>
        <select id={id} value={size.level} onChange={({ target }) => onChange(sizeOf(target.value as LevelName))}>
          {LEVEL_NAMES.map((level) => (
            <option key={level} value={level}>
              {levelInWords(level)}
            </option>
          ))}
        </select>
      </div>
      <NumberField
        label="Pegs"
        {...LEVEL_OPTIONS.pegs}
        value={size.pegs}
        onChange={(pegs) => onChange({ ...size, pegs })}
      />
      <NumberField
        label="Symbols"
        {...LEVEL_OPTIONS.symbols}
        value={size.symbols}
        onChange={(symbols) => onChange({ ...size, symbols })}
      />
    </div>
  );
}
