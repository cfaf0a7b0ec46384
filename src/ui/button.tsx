import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface ButtonProps {
  /** With a label and no children, the button shows only its icon. */
  icon?: LucideIcon;
  label?: string;
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  /** Makes it a link. */
  href?: string;
  onClick?: () => void;
  submit?: boolean;
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Leaves the focus where it was when clicked, so that Space goes on playing the game. */
  keepsFocus?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon: Icon, label, kind = 'plain', href, children } = props;
  const shared = {
    class: `button button-${kind} ${children === undefined ? 'button-icon' : ''} ${props.class ?? ''}`,
    'aria-label': label,
    title: label,
    onClick: props.disabled ? (event: MouseEvent): void => event.preventDefault() : props.onClick,
    onMouseDown: props.keepsFocus ? (event: MouseEvent): void => event.preventDefault() : undefined,
  };
  const content = (
    <>
      {Icon && <Icon size={20} aria-hidden="true" />}
      {children}
    </>
  );
  if (href !== undefined && !props.disabled) {
    return (
      <a href={href} {...shared}>
        {content}
      </a>
    );
  }
  return (
    <button
      type={props.submit ? 'submit' : 'button'}
      // A button that is really disabled would drop the focus, as Next does on the last page.
      aria-disabled={props.disabled || undefined}
      tabIndex={props.disabled ? -1 : undefined}
      aria-pressed={props.pressed}
      {...shared}
    >
      {content}
    </button>
  );
}

interface FileButtonProps extends Pick<ButtonProps, 'icon' | 'label' | 'kind' | 'children'> {
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ accept, multiple = false, onFiles, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Lets the same file be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
