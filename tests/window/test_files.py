"""Saving, opening, and the question before a game is dropped."""

from support import FIRST_MOVE, WindowTest

QUESTION = "Drop this game?"


class FileTest(WindowTest):
    def setUp(self):
        self.open()

    def test_a_saved_game_comes_back_and_goes_on(self):
        path = self.folder() / "my game #1 é.kyboi"
        self.click("roll")
        before = self.picture()
        self.choose("save", path)
        self.assertEqual(self.text("advice"), "The game is saved.")
        self.click("game:pig")
        self.choose("open", path)
        self.assertEqual(self.picture(), before)
        self.click("piece:5")
        self.assertEqual(self.log()[1], FIRST_MOVE)

    def test_errors_are_shown_and_lose_nothing(self):
        folder = self.folder()
        (folder / "notes").write_text("milk")
        self.click("roll")
        before = self.picture()
        for button, name, reason in (
            ("save", "notes", "not a kyboi record"),
            ("save", "absent/game", "cannot save"),
            ("open", "notes", "line 1"),
            ("open", "absent", "cannot load"),
        ):
            self.choose(button, folder / name)
            if button == "open":
                self.click("drop")
            self.assertIn(reason, self.text("advice"))
            self.click("back")
            self.assertEqual(self.picture(), before)
        self.assertEqual((folder / "notes").read_text(), "milk")
        self.assertFalse(self.close_window())

    def test_a_name_that_cannot_be_sent_is_explained(self):
        folder = self.folder()
        for button in ("save", "open"):
            for name in ('a" #', "a\nb", "a\rb", "a\udcff"):
                self.choose(button, folder / name)
                self.assertIn("a double quote, a line end", self.text("advice"))
                self.click("back")
        self.assertEqual(list(folder.iterdir()), [])

    def test_a_cancelled_dialog_does_nothing(self):
        self.click("roll")
        before = self.picture(), self.text("advice")
        for button in ("save", "open"):
            for nothing in ("", ()):
                self.choose(button, nothing)
                self.assertEqual((self.picture(), self.text("advice")), before)

    def test_names_are_used_and_long_ones_cut(self):
        self.load("new pig seed=42", "roll")
        self.load("new pig seed=42 names=Zoë,Bartholomew-the-Bold", "roll")
        self.assertEqual(self.text("status"), "Zoë to roll or hold")
        self.assertEqual(self.log(), ["Zoë rolls a 2, for a turn total of 2."])
        self.assertIn("Bartholome…", self.texts())

    def test_a_resignation_is_told_and_can_be_undone(self):
        self.load("new pig seed=42", "roll", "resign")
        self.assertEqual(self.log()[1:], ["You resign.", "The computer wins."])
        self.assertIn("You resign.", self.text("advice"))
        self.click("undo")
        self.assertEqual(self.log(), ["You roll a 2, for a turn total of 2."])

    def test_manual_dice_take_a_face_for_either_side(self):
        self.load("new pig dice=manual")
        self.click("roll:4", "hints")
        self.assertEqual(self.text("status"), "Green to roll or hold")
        self.assertEqual(self.tags("hint:"), {"roll", "hold"})
        self.type("h", "6")
        self.assertEqual(self.scores(), [4, 0])
        self.assertIn("The computer rolls a 6", self.log()[-1])

    def test_the_opponent_may_sit_first(self):
        self.load("new pig seed=42 p1=pace p2=human")
        self.click("seat:optimal")
        self.assertIn("Player 1 · perfect", self.texts())
        self.assertIn("Player 2 · person", self.texts())
        self.click("new")
        self.assertIn("Player 2 · perfect", self.texts())


class QuestionTest(WindowTest):
    def setUp(self):
        self.open()

    def test_each_way_to_drop_a_game_asks_first(self):
        for drop in (
            lambda: self.click("new"),
            lambda: self.click("game:pig"),
            lambda: self.load("new pente"),
        ):
            self.click("roll")
            before = self.picture()
            drop()
            self.assertEqual(self.text("status"), QUESTION)
            self.click("back")
            self.assertEqual(self.picture(), before)
            drop()
            self.click("drop")
            self.assertEqual((self.text("status"), self.log()), ("Green to roll", []))

    def test_closing_asks_first(self):
        self.click("roll")
        self.assertFalse(self.close_window())
        self.click("drop")
        self.root.quit.assert_called_once()

    def test_quitting_on_macos_asks_first(self):
        self.click("roll")
        for _ in range(2):
            self.root.tk.call("::tk::mac::Quit")
            self.assertEqual(self.text("status"), QUESTION)
        self.root.quit.assert_not_called()
        self.click("drop")
        self.root.quit.assert_called_once()

    def test_a_hidden_window_comes_back_to_ask(self):
        self.click("roll")
        self.root.withdraw()
        self.assertFalse(self.close_window())
        self.assertEqual(self.root.state(), "normal")

    def test_an_interrupt_asks_and_a_second_one_quits(self):
        self.click("roll", "new")  # This question is about something else.
        self.app.interrupt()
        self.assertEqual(self.text("status"), QUESTION)
        self.root.quit.assert_not_called()
        self.app.interrupt()
        self.root.quit.assert_called_once()

    def test_closing_asks_during_a_bots_turn(self):
        self.click("game:pig", "roll")
        self.press("hold")
        self.pump(lambda: self.log()[-1].startswith("Red"))
        self.assertFalse(self.close_window())
        self.settle()
        self.assertEqual(self.text("status"), QUESTION)

    def test_not_when_nothing_has_been_played(self):
        self.click("roll", "undo")
        self.assertTrue(self.close_window())

    def test_not_when_the_game_is_over(self):
        self.load("new pig seed=42 target=2")
        self.click("roll")
        self.assertTrue(self.close_window())

    def test_not_when_it_has_just_been_saved(self):
        self.click("roll")
        self.choose("save", self.folder() / "game")
        self.assertTrue(self.close_window())

    def test_again_once_play_departs_from_the_file(self):
        self.click("game:pig", "roll", "roll")
        self.choose("save", self.folder() / "game")
        self.click("undo", "hold")
        self.assertFalse(self.close_window())
