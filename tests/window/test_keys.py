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


class ModifierTest(WindowTest):
    """On X11, Mod1 is Alt, Mod2 is Num Lock and Mod4 is Super."""

    system = "x11"

    def new_root(self):
        root = super().new_root()
        root.tk.eval(
            "namespace ensemble configure tk -map [dict replace"
            " [namespace ensemble configure tk -map]"
            f" windowingsystem {{::format {self.system}}}]"
        )
        return root

    def assert_ignored(self, *modifiers):
        self.open()
        for key in ("r", "5"):
            before = self.picture()
            for held in modifiers:
                self.type(key, held=held)
                self.assertEqual(self.picture(), before, held + key)
            self.type(key)
            self.assertNotEqual(self.picture(), before)

    def test_a_modified_key_plays_nothing(self):
        self.assert_ignored("Control-", "Mod1-", "Mod4-", "Mod1-Mod2-Lock-Shift-")

    def test_nor_on_macos(self):
        self.system = "aqua"
        self.assert_ignored("Control-", "Command-", "Option-", "Mod4-")

    def test_a_modified_key_starts_no_game_and_leaves_no_page(self):
        self.open()
        self.click("game:pig", "rules")
        self.focus(self.app.target)
        self.type("Return", "Escape", held="Mod1-")
        self.assertEqual(self.text("status"), "The rules of Pig")

    def test_shift_and_the_locks_disable_no_key(self):
        self.open()
        for held in ("Shift-", "Lock-", "Mod2-", "Mod2-Lock-"):
            self.type("r", held=held)
            self.assertEqual(self.text("status"), "Green to move", held)
            self.click("undo")

    def test_num_lock_is_left_alone_on_windows(self):
        # There it is Mod1, which this X server would take for Alt.
        self.system = "win32"
        self.open()
        self.assertIn("<Alt-Key>", self.root.bind())
        self.assertNotIn("<Mod1-Key>", self.root.bind())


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
