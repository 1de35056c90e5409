import pytest

from katabasis.bots import bot_for
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table
from katabasis.games.watch import events as ev
from katabasis.play.steps import run_bots
from katabasis.store.codec import load_turn, write_turn
from tests.support.tables import Sitting

SEATS = ("", "ena", "dio", "tria")


def bidding():
    """The sitting, its leader, the two other heads, and the called and the other goal."""
    sitting = Sitting("watch")
    sitting.play(sitting.truth.collar, "call")
    watch = sitting.truth
    return sitting, *watch.leftward(watch.collar), watch.call, watch.other_goal(watch.call)


def play_until(sitting, done):
    for _ in run_bots(sitting.table, dict.fromkeys(SEATS, bot_for("watch")), sitting.luck):
        if done(sitting.truth):
            return sitting
    raise AssertionError("the game ended first")


def choosing():
    return play_until(Sitting("watch"), lambda watch: len(watch.hand) > 1)


def restarted(sitting):
    game = sitting.table.game
    sitting.table = Table(game, [load_turn(game, write_turn(game, turn)) for turn in sitting.table.turns])


def test_two_different_bids_look_the_same_to_everyone_else():
    (meek, _, head, _, call, other), (bold, *_) = bidding(), bidding()
    meek.play(head, "bid", goal=call)
    bold.post(head, bold.offers(head, "bid")[1].wire() | {"goal": other, "dice": 3, "power": True})
    for seat in SEATS:
        assert (meek.bytes_for(seat) == bold.bytes_for(seat)) == (seat != head)


def test_a_desire_changes_no_byte_for_the_others_until_the_end():
    one, other = Sitting("watch", {"heads": 2}), Sitting("watch", {"heads": 2})
    opening = other.table.turns[0]
    entries = [
        (replace(event, desire=replace(event.desire, title="MARKER", ranking=event.desire.ranking[::-1])), to)
        if isinstance(event, ev.DesireDealt) and event.seat == "dio"
        else (event, to)
        for event, to in opening.entries
    ]
    other.table = Table(other.table.game, [opening._replace(entries=tuple(entries))])
    assert b"MARKER" in other.bytes_for("dio")
    while not one.table.over:
        assert [one.bytes_for(seat) for seat in ("", "ena")] == [
            other.bytes_for(seat) for seat in ("", "ena")
        ]
        seat = one.truth.waiting[0]
        for sitting in (one, other):
            sitting.post(seat, sitting.offers(seat)[0].wire())
    assert b"MARKER" in other.bytes_for("ena")


def test_a_hand_is_seen_only_by_its_holder_even_after_one_is_played():
    sitting = choosing()
    holder, (played, *kept) = sitting.truth.introducer, sitting.truth.hand
    assert all(card.title.encode() in sitting.bytes_for(holder) for card in sitting.truth.hand)
    for _ in ("before", "after"):
        for seat in set(SEATS) - {holder}:
            assert not any(card.title.encode() in sitting.bytes_for(seat) for card in kept)
            assert not sitting.table.known(seat).hand
        if sitting.truth.hand:
            sitting.play(holder, "play_mission", mission=played.id)


def test_nobody_sees_the_deck_or_the_orders_to_come():
    sitting = Sitting("watch")
    stack = sitting.truth.deck
    for seat in SEATS:
        assert sitting.table.known(seat).deck is None
        assert not any(
            card.title.encode() in sitting.bytes_for(seat) for card in (*stack.missions, *stack.orders[1:])
        )


def test_guessing_at_anothers_hand_is_refused_in_the_same_words():
    sitting = choosing()
    watch, reasons = sitting.truth, set()
    for mission in (watch.hand[0].id, "no-such-card"):
        with pytest.raises(Refusal) as refused:
            wire = {"verb": "play_mission", "mission": mission, "question": watch.question}
            sitting.post(watch.left_of(watch.introducer), wire)
        reasons.add(refused.value.reason)
    assert len(reasons) == 1


def test_a_draw_is_not_undone_without_consent():
    sitting = Sitting("watch")
    while not sitting.truth.hand:
        seat = sitting.truth.waiting[0]
        sitting.post(seat, sitting.offers(seat)[0].wire())
    assert sitting.offers(seat, "ask_undo") and not any(sitting.offers(head, "undo") for head in SEATS)


def test_a_sealed_bid_may_be_undone_but_not_the_one_that_opens_them_all():
    sitting, *heads, _, _ = bidding()
    for head in heads:
        sitting.play(head, "bid")
        assert bool(sitting.offers(head, "undo")) == (head != heads[-1])


def test_a_bid_from_the_last_round_is_late():
    sitting, leader, *_ = bidding()
    stale = sitting.offers(leader, "bid")[0].wire()
    play_until(sitting, lambda watch: watch.rounds and watch.phase == "bid")
    with pytest.raises(Refusal):
        sitting.post(leader, stale)


def test_a_restart_keeps_a_sealed_bid_and_a_typed_roll():
    sitting, leader, second, third, _, other = bidding()
    sitting.play(second, "use_real_dice")
    sitting.play(second, "bid", goal=other)
    restarted(sitting)
    sitting.play(leader, "bid")
    sitting.play(third, "bid")
    sitting.play(leader, "roll")
    restarted(sitting)
    with pytest.raises(Refusal, match="11"):
        sitting.play(second, "type_dice", faces="11 3")
    sitting.play(second, "type_dice", faces="0, 3 ")
    if sitting.table.manners.roll:
        sitting.play(second, "roll_for_me")
    assert sitting.truth.shown.stakes[1].goal == other
    assert sitting.truth.shown.roll.throws[1] == ev.Throw(second, (10, 3), 1)
