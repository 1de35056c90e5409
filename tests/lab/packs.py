# Three dice against 5 give two successes exactly half of the time. The titles look like markup.
COIN_TOSS = """
[[adventure]]
id = "ditch"
title = "[bold]Zoë's <i>ditch</i> :dog:"

[[adventure.scenes]]
id = "bank"
title = "The <b>bank</b>"
text = "A ditch."
task = { label = "Leap it", need = 2, win = { to = "over" }, lose = { to = "in" } }

[[adventure.scenes]]
id = "over"
title = "Dry [/paws]"
text = "Over."
ending = "good"

[[adventure.scenes]]
id = "in"
title = "Wet paws"
text = "In."
ending = "bad"
"""

ENDLESS = """
[[adventure]]
id = "rock"
title = "The rock"

[[adventure.scenes]]
id = "hill"
title = "The hill"
text = "Push."
task = { label = "Push", need = 20, win = { to = "top" }, lose = { to = "hill" } }

[[adventure.scenes]]
id = "top"
title = "The top"
text = "At last."
ending = "good"
"""
