"""The parts of window.py. None of them knows a rule of either game.

`app` turns clicks and keys into commands, `link` carries them to the engine, and
`driver` plays its replies into the `view`. The other modules draw that view.
"""
