OPTION_SETS = [{"even_bids": "never"}, {"even_bids": "not-by-leader"}]
