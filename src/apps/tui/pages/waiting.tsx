import { Page, paragraph } from '../page.tsx';
import { centredBlock } from '../style.ts';
import { useKeys } from '../surroundings.ts';
import { useSpinner } from '../use-spinner.ts';

export function Waiting({ doing, failure, onBack }: { doing: string; failure?: string; onBack(): void }) {
  const spinner = useSpinner(!failure);
  useKeys(({ name }) => name === 'escape' && onBack());
  return (
    <Page
      title=""
      keys={[[['Esc', 'Back']]]}
      body={({ width }) =>
        centredBlock(paragraph(failure ? [`✗ ${failure}`, 'red'] : [`${spinner} ${doing}…`], width), width)
      }
    />
  );
}
