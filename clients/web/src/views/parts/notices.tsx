import { createPortal } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dismiss, notices } from "../../notices";
import { Tool } from "./tool";

/** For a slow reader, who first has to notice it. */
function secondsToRead(text: string): number {
  return 6 + text.length / 15;
}

/** Its time runs only while it can be seen, and not while the keyboard is at it. */
function isRunning(notice: HTMLElement): boolean {
  const isSeen = !document.hidden && notice.offsetParent !== null && !document.querySelector("dialog[open]");
  return isSeen && !notice.matches(":focus-within");
}

function Notice({ text }: { text: string }) {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    notice.current?.scrollIntoView({ block: "nearest" });
    let secondsLeft = secondsToRead(text);
    const clock = setInterval(() => {
      if (notice.current && isRunning(notice.current)) secondsLeft--;
      if (secondsLeft <= 0) dismiss(text);
    }, 1000);
    return () => clearInterval(clock);
  }, [text]);
  return (
    <div class="notice" role="alert" ref={notice}>
      <p>{text}</p>
      <Tool icon="close" label="Dismiss" onClick={() => dismiss(text)} />
    </div>
  );
}

/** A part of a screen that has no controls, and that notices may lie over. */
export function NoticeRoom() {
  return <div class="notice-room" />;
}

/** The latest first: in the screen's `NoticeRoom`, or else above the screen. */
export function Notices() {
  const [room, setRoom] = useState<Element | null>(null);
  useLayoutEffect(() => setRoom(document.querySelector(".notice-room")));
  const list = (
    <div class="notices">
      {[...notices].reverse().map((text) => (
        <Notice key={text} text={text} />
      ))}
    </div>
  );
  return room ? createPortal(list, room) : list;
}
