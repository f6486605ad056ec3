"""Playing with the mouse. A second engine, given the same actions, is the reference."""

from itertools import combinations

from support import BLOCKED, FIRST_MOVE, FIRST_ROLL, WindowTest, state_of

NAMES = {1: "Green", 2: "Red"}


class PlayTest(WindowTest):
    def play_to_the_end(self, new):
        engine = self.second_engine()
        state = state_of(engine.send(new))
        while state["legal"]:
            action = engine.send("hint")[0]["action"]
            self.click(action)
            state = state_of(engine.send(action))
            self.assertEqual(self.scores(), state["score"])
        winner = NAMES[state["winner"]]
        self.assertEqual(self.text("status"), f"{winner} wins!")
        self.assertIn(f"{winner} wins", self.log()[-1])
        return state

    def watch(self, tag, read):
        """The successive values that `read` gives after a click."""
        seen = [read()]

        def note():
            if read() != seen[-1]:
                seen.append(read())

        self.press(tag)
        self.settle(note)
        return seen

    def test_a_whole_game_of_pig(self):
        self.open()
        self.click("game:pig")
        state = self.play_to_the_end("new pig seed=42")
        self.assertGreaterEqual(max(state["score"]), 100)

    def test_a_whole_game_of_pente_against_a_bot(self):
        self.open()
        state = self.play_to_the_end("new pente seed=42 p2=greedy")
        self.assertEqual(max(state["score"]), 5)

    def test_a_whole_game_of_pente_between_people_then_undo(self):
        self.open("seed=18")
        self.click("seat:human")
        self.play_to_the_end("new pente seed=18")
        self.click("undo")
        self.assertRegex(self.text("status"), "to move$")
        self.assertEqual(max(self.scores()), 4)

    def test_undo_takes_back_the_bots_turn_too(self):
        self.open()
        self.click("game:pig")
        start = self.picture()
        self.click("roll")
        rolled = self.picture()
        self.click("hold")
        self.assertEqual(self.scores(), [2, 0])
        self.click("undo")
        self.assertEqual(self.picture(), rolled)
        self.click("undo")
        self.assertEqual(self.picture(), start)

    def test_undo_puts_a_piece_back(self):
        self.open()
        self.click("roll")
        before = self.picture()
        self.click("piece:5")
        self.assertNotEqual(self.picture(), before)
        self.click("undo")
        self.assertEqual(self.picture(), before)

    def test_a_refusal_is_shown_and_play_goes_on(self):
        self.open("seed=42 turn=2")
        self.click("game:pig", "undo")
        self.assertIn("no earlier position", self.text("advice"))
        self.click("roll")
        self.assertEqual(self.log()[-1], "Green rolls a 5, for a turn total of 5.")

    def test_illegal_clicks_change_nothing(self):
        self.open()
        self.click("roll")
        before = self.picture(), self.text("advice")
        for tag in ("piece:1", "piece:A", "roll", "pass"):
            with self.subTest(tag):
                self.press(tag)
                self.assertFalse(self.app.view.busy)
                self.assertEqual((self.picture(), self.text("advice")), before)

    def test_a_piece_lands_on_its_mark(self):
        self.open()
        self.click("roll")
        self.assertEqual(self.tags("landing:"), {"7+1"})
        mark = self.centre("landing:7+1")
        self.click("landing:7+1")
        for drawn, marked in zip(self.centre("piece:5"), mark):
            self.assertAlmostEqual(drawn, marked, delta=1)
        self.assertEqual(self.log()[1], FIRST_MOVE)

    def test_a_blocked_player_passes(self):
        self.open()
        self.load(f"new pente {BLOCKED}")
        self.assertEqual((self.text("status"), self.die()), ("Green to pass", 1))
        self.click("pass")
        self.assertEqual(self.text("status"), "Red to roll")

    def test_a_bots_rolls_appear_one_by_one(self):
        self.open()
        self.click("game:pig", "roll")
        seen = self.watch(
            "hold", lambda: (self.log()[-1], self.die(), self.text("total"))
        )
        steps = [
            (FIRST_ROLL, 2, "2"),
            ("Green holds, banking 2 points: Green has 2, Red has 0.", 2, "0"),
            ("Red rolls a 6, for a turn total of 6.", 6, "6"),
            ("Red rolls a 1.", 1, "0"),
            ("That ends the turn, and costs 6 points.", 1, "0"),
        ]
        self.assertEqual(seen, steps)

    def test_a_bots_piece_glides_after_its_roll(self):
        options = "seed=42 turn=2 extra=none"
        self.open(animate=True)
        self.load(f"new pente {options}")
        engine = self.second_engine()
        rolled, moved = engine.send(f"new pente {options} p2=optimal")[1:3]
        piece = f"piece:{moved['piece']}"
        start = self.centre(piece)
        seen = self.watch("seat:optimal", lambda: (self.die(), self.centre(piece)))
        self.assertEqual(seen[:2], [(0, start), (rolled["die"], start)])
        self.assertGreater(len({place for _, place in seen}), 5)

    def test_clicks_during_a_bots_turn_are_ignored(self):
        self.open()
        self.click("game:pig", "roll")
        self.press("hold")
        self.pump(lambda: self.log()[-1].startswith("Red"))
        for tag in ("roll", "undo", "new", "game:pente"):
            self.press(tag)
        self.settle()
        self.assertEqual(len(self.log()), 5)
        self.assertEqual(self.text("status"), "Green to roll")

    def test_hints_are_the_engines_in_both_games(self):
        self.open()
        engine = self.second_engine()
        for game, clicks in (("pente", ()), ("pig", ("game:pig", "drop"))):
            self.click(*clicks, "seat:optimal", "hints")
            engine.send(f"new {game} seed=42 p2=optimal")
            while len(hints := engine.send("hint")) < 2:
                self.click(hints[0]["action"])
                engine.send(hints[0]["action"])
            self.assertEqual(self.tags("hint:"), {hint["action"] for hint in hints})
            for hint in hints:
                star = "" if hint["cost"] else "★ "
                expected = f"{star}{100 * hint['win']:.1f}%"
                self.assertEqual(self.text(f"hint:{hint['action']}"), expected)
            self.click("hints")
            self.assertEqual(self.tags("hint:"), set())

    def test_the_opponents_are_the_engines_levels(self):
        self.open()
        capabilities = self.second_engine().send("capabilities")
        for game in ("pente", "pig"):
            self.click(f"game:{game}")
            bots = {
                line["name"]: line["bot"]
                for line in capabilities
                if line["type"] == "level" and line["game"] == game
            }
            self.assertEqual(self.tags("seat:"), {"human", *bots.values()})
            for level in ("easy", "fair", "hard", "perfect"):
                self.click(f"seat:{bots[level]}")
                self.assertIn(f"Player 2 · {level}", self.texts())

    def test_a_bot_that_is_no_level_has_its_own_name(self):
        self.open()
        self.load("new pig p2=hold33")
        self.click("new")
        self.assertIn("Player 2 · hold33", self.texts())

    def test_the_first_opponent_is_the_computer(self):
        self.open()
        self.assertIn("Player 2 · fair", self.texts())
        self.click("seat:human", "game:pig")
        self.assertIn("Player 2 · fair", self.texts())
        self.click("seat:human", "game:pente")
        self.assertIn("Player 2 · fair", self.texts())

    def test_the_winning_turn_keeps_its_total(self):
        self.open()
        self.load("new pig seed=42 target=8")
        self.click("roll")
        self.assertEqual(self.watch("roll", lambda: self.text("total")), ["2", "8"])
        self.assertEqual((self.text("status"), self.scores()), ("Green wins!", [8, 0]))
        self.assertNotIn("16 with this turn", self.texts())

    def test_a_win_that_must_be_banked(self):
        self.open()
        self.load("new pig seed=42 target=5 finish=hold")
        self.click("hints", "roll", "roll")
        self.assertEqual(self.text("status"), "Green to roll or hold")
        self.assertEqual(self.text("hint:hold"), "★ 100.0%")
        self.click("hold")
        self.assertEqual((self.text("status"), self.scores()), ("Green wins!", [8, 0]))

    def test_a_bust_is_told_with_its_roll(self):
        self.open()
        self.load("new pig seed=42 p2=human", "roll", "hold", "roll")
        self.click("roll")
        told = "Player 2 rolls a 1. That ends the turn, and costs 6 points."
        self.assertEqual(self.text("advice"), told)

    def test_a_new_game_keeps_the_opponent(self):
        self.open()
        self.click("seat:optimal")
        start = self.picture()
        self.click("roll", "piece:5", "new", "drop")
        self.assertEqual(self.picture(), start)
        self.assertEqual(self.app.view.game["p2"], "optimal")

    def test_ten_pieces_on_a_line_are_all_visible(self):
        names = "1234ABCD5E"
        line = [f"{name}@7+{spot}" for spot, name in enumerate(names[1:-1], 1)]
        self.open()
        self.load(f"new pente turn=2 die=3 pieces=1@7,{','.join(line)},E@4")
        self.click("piece:E")
        self.assertEqual(self.log()[0], "Player 2 moves piece E onto its goal line.")
        table = self.app.table
        boxes = [table.bbox(f"piece:{name}") for name in names]
        for left, top, right, bottom in boxes:
            self.assertTrue(0 <= left and right <= table.winfo_width())
            self.assertTrue(0 <= top and bottom <= table.winfo_height())
        for a, b in combinations(boxes, 2):
            apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
            self.assertTrue(apart, f"{a} overlaps {b}")
