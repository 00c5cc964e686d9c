import { LEVEL_NAMES, LEVEL_OPTIONS, LEVELS, type LevelName, type Size } from '../../../games/codebreaker/levels.ts';
import { levelInWords } from '../../common/game-words.ts';
import { NumberField, Select } from './form.tsx';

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
  return (
    <div className="fields">
      <Select
        label="Level"
        choices={LEVEL_NAMES.map((level) => [level, levelInWords(level)])}
        value={size.level}
        onChange={(level) => onChange(sizeOf(level))}
      />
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
