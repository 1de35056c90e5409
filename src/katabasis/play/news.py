"""What a table is told when the people who can see a seat change."""

from katabasis.engine.manners import Announced

# Someone comes to see what another held. These are saved, and stay on each screen until they are read.
_REVEALING = {
    "acted_for": "The host is acting for {seat}, and can see what that seat knows.",
    "seat_taken": "{name} took over {seat}{source}, and can see what that seat knows.",
    "bot_relieved": "{name} took over {seat} from a bot, and can see what that seat knows.",
    "seat_shared": "{seat} now shares a screen with another seat, and each can see the other’s secrets.",
    "link_issued": "The host made a new link to the seat of {seat}, which shows what that seat knows.",
    "let_in": "The host let a new browser into the seat of {seat}. It shows what that seat knows.",
    "exported": "The host exported this unfinished game. The file holds every secret.",
}
# These pass across the screens that are open, and are no part of the game's record.
_PASSING = {
    "arrived": "{name} sat down as {seat}.",
    "renamed": "{seat} is now played by {name}.",
    "left": "The seat of {seat} is free.",
    "bot_minding": "A bot is minding {seat}.",
    "bot_gone": "A bot no longer minds {seat}.",
    "stopped_acting": "The host is no longer acting for {seat}.",
    "link_made": "There is a new link to the seat of {seat}.",
    "rejoined": "The seat of {seat} was opened from its link.",
    "came_back": "The seat of {seat} was opened in a new browser.",
    "host_link_made": "There is a new link for hosting this table.",
    "host_rejoined": "The host’s link was opened.",
    "backed_up": "The table was exported.",
    "next_game": "The next game is ready, with the same players.",
}


def is_revealing(news: Announced) -> bool:
    return news.news in _REVEALING


def words_for(news: Announced, seat_title: str) -> str:
    source = f" from {news.was}" if news.was not in ("", news.name) else ""
    words = _REVEALING.get(news.news) or _PASSING[news.news]
    return words.format(seat=seat_title, name=news.name or "Someone", source=source)
