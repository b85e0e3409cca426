import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import './button.css';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  size?: 'small' | 'large';
  icon?: LucideIcon;
}

export function Button({ variant = 'plain', size, icon: Icon, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className="button" data-variant={variant} data-size={size} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactElement {
  return <Button variant="quiet" aria-label={label} title={label} data-square {...rest} />;
}
