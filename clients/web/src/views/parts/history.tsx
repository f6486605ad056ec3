export function PenteHistory() {
  return (
    <>
      <p>
        <b>What is ancient:</b> the board, five pieces a side, and the sacred line. The oldest boards that we know come
        from Attica, and date from the 7th century BC. The poet Alcaeus speaks of the game around 600 BC. On more than
        160 vases, Ajax and Achilles bend over a board that most scholars take to be this one. In the 2nd century AD,
        Pollux wrote that each side had five pieces on five lines, and that the middle line was called sacred.
      </p>
      <p>
        <b>What is modern:</b> the rules, since nobody’s have come down to us in full, and even the name, Greek for
        “five lines”. These rules are Ulrich Schädler’s reconstruction. The extra turn is a later addition: for his own
        rules, play with none.
      </p>
      <p class="note">
        Sources: Ulrich Schädler, “Pente grammai – the ancient Greek board game Five Lines” (2009); Wikipedia, “Five
        Lines”.
      </p>
    </>
  );
}

export function PigHistory() {
  return (
    <>
      <p>
        Pig is a folk game of pushing your luck, with many house rules; <b>these are a modern version.</b> Simple as it
        is, the best choice depends on both scores, and takes a computer to work out.
      </p>
      <p class="note">
        Further reading: Todd Neller and Clifton Presser, “Practical Play of the Dice Game Pig”, The UMAP Journal 31(1),
        2010.
      </p>
    </>
  );
}
