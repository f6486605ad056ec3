"""The rules and the review. A second engine is the reference."""

from support import WindowTest


class RulesTest(WindowTest):
    def test_they_are_the_engines_for_the_variant_in_play(self):
        self.open()
        engine = self.second_engine("--words")
        for game, options, fact in (
            ("pente", "spots=6", "holds 6 pieces"),
            ("pig", "target=37", "37 points"),
        ):
            self.load(f"new {game} {options}")
            self.click("rules")
            engine.send(f"new {game} {options}")
            expected = [line["text"] for line in engine.send(f"help {game}")]
            self.assertEqual(self.text("text"), "\n\n".join(expected))
            self.assertIn(fact, self.text("text"))
            left, top, right, bottom = self.app.table.bbox("text")
            self.assertTrue(0 < left and right < self.app.table.winfo_width())
            self.assertTrue(0 < top and bottom < self.app.table.bbox("back")[1])

    def test_the_game_waits_behind_a_page(self):
        self.open()
        before = self.picture()
        for leave, how in (
            (self.click, "back"),
            (self.click, "rules"),
            (self.type, "Escape"),
        ):
            self.click("rules")
            self.type("r")
            leave(how)
            self.assertEqual(self.picture(), before)


class ReviewTest(WindowTest):
    def review(self, *script):
        """Open the review of a game, and return the engine's lines by kind."""
        self.open()
        self.load(*script)
        self.click("review")
        engine, lines = self.second_engine(), {}
        for command in script:
            engine.send(command)
        for line in engine.send("review all"):
            lines.setdefault(line["type"], []).append(line)
        return lines

    def test_the_graph_follows_the_win_chance(self):
        wins = [
            p["win"] for p in self.review("new pig seed=42 target=8", "r", "r")["point"]
        ]
        heights = self.app.table.coords("curve")[1::2]
        scale = (heights[2] - heights[0]) / (wins[2] - wins[0])
        self.assertLess(scale, 0, "a better chance lies higher")
        self.assertAlmostEqual(heights[1], heights[0] + scale * (wins[1] - wins[0]))
        self.assertEqual(self.text("now"), "After action 2: 100.0%")

    def test_a_mistake_is_told_with_its_position(self):
        self.review("new pig seed=42", "roll", "hold")
        told = "Green at 0–0, total 2: chose hold; best was roll"
        self.assertEqual(self.text("mistake:1"), told)
        totals = "You made 1 mistake in 1 decision, costing 5.3%. Luck: +0.6%."
        self.assertEqual(self.text("summary:1"), totals)

    def test_only_the_costliest_mistakes_are_listed(self):
        mistakes = self.review("new pente seed=3 p1=random p2=random")["mistake"]
        self.assertGreater(len(mistakes), 5)
        self.assertEqual(self.tags("mistake:"), set("12345"))
        worst = max(mistakes, key=lambda line: line["cost"])
        told = f"die {worst['die']}: chose move {worst['played'][-1]};"
        self.assertIn(told, self.text("mistake:1"))
        self.assertIn(f"−{worst['cost']:.1%}", self.texts())

    def test_a_game_resigned_at_once_has_a_flat_graph(self):
        self.review("new pig", "resign")
        _, start, *_, end = self.app.table.coords("curve")
        self.assertEqual(start, end)
        self.assertIn("NO MISTAKES", self.texts())

    def test_beyond_the_solver_review_and_hints_say_why_not(self):
        self.open()
        self.load("new pig seed=42 target=5000", "roll")
        for button in ("review", "hints"):
            self.click(button)
            self.assertIn("target of at most", self.text("advice"))
