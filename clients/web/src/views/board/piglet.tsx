/** A pig that faces the finish. Player 2's has spots, so the two differ in more than colour. */
export function Piglet({ seat }: { seat: number }) {
  return (
    <svg class={`piglet p${seat}`} viewBox="0 0 64 48" aria-hidden="true">
      <path class="tail" d="M9 22c-5 1-8-3-5-5s4 3 0 7" />
      <path class="dark" d="M21 36h6v9a3 2 0 01-6 0zM40 36h6v9a3 2 0 01-6 0zM45 11l7-8c2 3 2 8 0 12z" />
      <path class="hide" d="M14 33h7v12a3.5 2 0 01-7 0zM33 35h7v10a3.5 2 0 01-7 0z" />
      <ellipse class="hide" cx="32" cy="24" rx="24" ry="17" />
      {seat === 2 && <path class="spots" d="M19 19h0M29 15h0M26 27h0" />}
      <rect class="snout" x="52" y="19" width="10" height="12" rx="4.5" />
      <path class="dark" d="M37 12l3-10c4 2 7 6 7 10-3 3-7 3-10 0z" />
      <circle cx="47" cy="20" r="2.8" fill="#fff" />
      <circle cx="47.8" cy="20" r="1.7" fill="#221a12" />
      <path class="smile" d="M44 29c1 3 4 4 7 3M58.5 23v4" />
    </svg>
  );
}
