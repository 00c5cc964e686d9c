import { Component, type ReactNode } from 'react';
import { Trouble } from './page.tsx';

/** Shows a message in place of a page that fails, as when its code cannot be fetched. */
export class Guard extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Trouble
        title="Something went wrong"
        message="This page could not be shown. Check your connection, and reload. Your games are safe."
      />
    );
  }
}
