"""The keyboard, and the field for the Pig target."""

from support import BLOCKED, FIRST_MOVE, FIRST_ROLL, WindowTest


class KeyTest(WindowTest):
    def test_roll_and_hold(self):
        self.open()
        self.click("game:pig")
        self.type("h", "r", "H")
        self.assertEqual((self.log()[0], self.scores()), (FIRST_ROLL, [2, 0]))

    def test_pieces_and_passing(self):
        self.open()
        self.type("r", "1", "e", "Shift_L", "5")
        self.assertEqual(self.log()[1], FIRST_MOVE)
        self.load("new pente seed=42 turn=2 die=3")
        self.click("drop")
        self.type("e")
        self.assertEqual(self.log()[0], "Player 2 moves piece E onto its goal line.")
        self.load(f"new pente {BLOCKED}")
        self.click("drop")
        self.type("p")
        self.assertIn("no piece can move", self.log()[-1])

    def test_keys_rest_while_the_field_is_typed_in(self):
        self.open()
        self.click("game:pig")
        self.focus(self.app.target)
        self.type("r")
        self.assertEqual((self.app.target.get(), self.log()), ("100r", []))
        self.click("total")
        self.type("r")
        self.assertEqual(self.log(), [FIRST_ROLL])


class TargetTest(WindowTest):
    def setUp(self):
        self.open()
        self.click("game:pig")

    def enter(self, text):
        self.focus(self.app.target)
        self.app.target.delete(0, "end")
        self.app.target.insert(0, text)
        self.type("Return")

    def test_enter_starts_a_game_to_the_target_and_new_keeps_it(self):
        self.enter("2")
        self.type("r")
        self.assertEqual(self.text("status"), "Green wins!")
        self.click("new")
        self.assertIn("Target 2", self.texts())

    def test_the_range_and_default_are_the_engines(self):
        option = next(
            line
            for line in self.second_engine().send("capabilities")
            if line.get("name") == "target" and line["command"] == "new"
        )
        low, high = option["min"], option["max"]
        for text, target in ((low, low), (high, high), ("", option["default"])):
            self.enter(text)
            self.assertIn(f"Target {target}", self.texts())
        self.click("roll")
        for text in (low - 1, high + 1, "ten", "5 turn=2"):
            self.enter(text)
            self.assertEqual(self.text("status"), "That is not a target")
            self.assertIn(f"from {low} to {high}", self.text("advice"))
            self.assertEqual(self.log(), [FIRST_ROLL])

    def test_the_field_follows_the_game(self):
        self.load("new pig target=37")
        self.assertEqual(self.app.target.get(), "37")
        self.click("game:pente")
        self.assertFalse(self.app.target.winfo_ismapped())
