import { type ReactNode, useEffect, useRef } from 'react';
import { Icon } from './icon.tsx';

interface Props {
  title: string;
  subtitle?: string;
  /** Where the arrow leads: home, unless given. */
  back?: string | (() => void);
  /** A button at the far end of the bar. */
  action?: ReactNode;
  /** Replaces the usual scrolling column. */
  layout?: string;
  /** A game's name, for its colour. */
  hue?: string;
  children: ReactNode;
}

/** A screen with a title bar. The title takes the focus, so that a screen reader says where the player has arrived. */
export function Page({ title, subtitle, back = '#/', action, layout = 'column', hue, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Hunchbox`;
    heading.current?.focus();
  }, [title]);

  return (
    <div className="page" data-hue={hue}>
      <header className="bar">
        {typeof back === 'string' ? (
          <a className="round" href={back} aria-label={back === '#/' ? 'Home' : 'Back'}>
            <Icon name="back" />
          </a>
        ) : (
          <button type="button" className="round" onClick={back} aria-label="Back">
            <Icon name="back" />
          </button>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title} {subtitle && <small>{subtitle}</small>}
        </h1>
        {action}
      </header>
      <main className={layout}>{children}</main>
    </div>
  );
}

/** A page for something that went wrong. */
export function Trouble({ title, message }: { title: string; message: string }) {
  return (
    <Page title={title}>
      <section className="card">
        <p role="alert">{message}</p>
        <a className="button primary" href="#/">
          Go to today's puzzles
        </a>
      </section>
    </Page>
  );
}
