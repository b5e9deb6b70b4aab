"""The parts of an animated picture, such as the felt or the roads.

A `Stage` is a widget that shows a list of `Sprite`s. A `Hotspot` is an invisible button that lies over part
of the picture. A `Clock` supplies the time while anything moves. Start with `stage.py`.
"""
