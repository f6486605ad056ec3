import { Icon, type IconName } from "./icon";

interface Props {
  icon: IconName;
  label: string;
  /** A word under the icon. */
  caption?: string;
  /** It looks and acts as if disabled, but keeps the focus. */
  isOff?: boolean;
  /** It is about to be ready, and so does not change its look. */
  isWaiting?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, caption, isOff = false, isWaiting = false, onClick }: Props) {
  return (
    <button
      type="button"
      class={isOff ? "tool off" : "tool"}
      aria-label={label}
      title={label}
      aria-disabled={isOff || isWaiting}
      onClick={isOff ? undefined : onClick}
    >
      <Icon name={icon} />
      {caption}
    </button>
  );
}
