"""Games in which everyone bids the tricks that they will take. The pad is their score pad."""

FAMILY = "bidding"
