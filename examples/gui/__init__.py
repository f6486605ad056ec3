"""The parts of window.py. None of them knows a rule of either game.

`app` turns clicks into commands, `link` carries them to the engine, and `view`
holds what the engine said. The other modules draw that view.
"""
