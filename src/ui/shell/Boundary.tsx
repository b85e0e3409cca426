import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../parts/Button.tsx';
import { EmptyState } from '../parts/Feedback.tsx';

/** Keeps the rest of the page working when one pane fails to load or to render. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <EmptyState
        whole
        icon={CircleAlert}
        title="This could not be shown"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        Your files are not affected.
      </EmptyState>
    );
  }
}
