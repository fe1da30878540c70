import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './Button.module.css';
import { Sign, type SignName } from './Icon.tsx';

interface Look {
  /** A screen has one `primary` button: its next step. */
  tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  small?: boolean;
  sign?: SignName;
  className?: string;
}

const classOf = ({ tone = 'plain', small, className }: Look) =>
  [styles.button, styles[tone], small && styles.small, className].filter(Boolean).join(' ');

type ButtonProps = Look & Omit<ComponentProps<'button'>, 'onClick'> & { onPress?: () => unknown };

/** A button stays down until its work is done. That is not kept as state, so the press costs no drawing. */
function holdDown(button: HTMLElement, work: unknown): void {
  if (!(work instanceof Promise)) return;
  button.toggleAttribute('data-held', true);
  void work.finally(() => button.toggleAttribute('data-held', false));
}

/**
 * A disabled button keeps the focus, so that a keyboard player never loses their place. A primary one ignores the
 * second half of a double click, by which time it may stand for the next step.
 */
export function Button({ tone, small, sign, className, disabled, onPress, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      className={classOf({ tone, small, className })}
      aria-disabled={disabled || undefined}
      onClick={(event) =>
        disabled || (tone === 'primary' && event.detail === 2)
          ? event.preventDefault()
          : holdDown(event.currentTarget, onPress?.())
      }
    >
      {sign && <Sign name={sign} />}
      {children}
    </button>
  );
}

export function SignButton({ label, className = '', ...rest }: ButtonProps & { sign: SignName; label: string }) {
  return <Button tone="quiet" {...rest} className={`${styles.square} ${className}`} aria-label={label} title={label} />;
}

export function LinkButton({ href, children, ...look }: Look & { href: string; children: ReactNode }) {
  return (
    <Link href={href} className={classOf(look)}>
      {look.sign && <Sign name={look.sign} />}
      {children}
    </Link>
  );
}
