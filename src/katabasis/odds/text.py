"""Chances as people read them. Internal."""

from decimal import Decimal
from fractions import Fraction

from katabasis.odds.advice import Advice

LONGEST_FRACTION_SHOWN = 50


def exact_text(chance: Fraction) -> str:
    """`11/16`, at any length: `str` refuses a number of more than 4,300 digits, and `Decimal` does not."""
    return "/".join(str(Decimal(part)) for part in chance.as_integer_ratio()).removesuffix("/1")


def short_fraction(chance: Fraction) -> str:
    """Empty if it is too long to read."""
    readable = chance.denominator < 10**LONGEST_FRACTION_SHOWN
    return text if readable and len(text := exact_text(chance)) <= LONGEST_FRACTION_SHOWN else ""


def percent(chance: Fraction | float) -> str:
    """`68.75%`. What is not certain or impossible is never rounded to look it."""
    if 0 < chance < 0.0001:
        return "under 0.01%"
    if 0.9999 < chance < 1:
        return "over 99.99%"
    return f"{round(float(chance) * 100, 2):g}%"


def one_in(chance: Fraction | float) -> str:
    """`fails about 1 time in 40`, for the rarer of success and failure; empty if the result is certain."""
    rarer = Fraction(min(chance, 1 - chance))
    if not rarer:
        return ""
    tries = Decimal(rarer.denominator) / rarer.numerator
    shown = f"{tries:.2g}" if tries < 10 or tries > 10**9 else f"{tries:,.0f}"
    return f"{'fails' if chance > 0.5 else 'happens'} about 1 time in {shown}"


def advice_rows(advice: Advice) -> list[tuple[str, str]]:
    return [
        ("Lead now with", f"head {advice.leader + 1}"),
        ("Breathe fire", "yes" if advice.power else "no"),
        ("After a win", f"add 1 to {advice.gain.title()}" if advice.gain else "nothing to gain"),
        ("After a loss", f"take 1 from {advice.loss.title()}" if advice.loss else "nothing to lose"),
    ]
