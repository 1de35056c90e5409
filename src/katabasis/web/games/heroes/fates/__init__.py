"""The Fates, as the GM and each player see them."""
