interface Props {
  isRunning: boolean;
  onRun(): void;
  onStop(): void;
}

/** Both are always there, so that a double tap on Run cannot land on Stop. */
export function RunButtons({ isRunning, onRun, onStop }: Props) {
  return (
    <div class="pair">
      <button
        type="button"
        class={isRunning ? "action other" : "action quiet"}
        aria-disabled={!isRunning}
        onClick={isRunning ? onStop : undefined}
      >
        Stop
      </button>
      <button type="button" class="action main" onClick={onRun}>
        Run
      </button>
    </div>
  );
}
