"""Hand histories: a table of wordings for each site, and one replay for them all."""
