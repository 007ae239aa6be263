"""How the usual player behaves. These are round guesses at a real table, and are not fitted."""

CAREFUL = 0.7
"""How often a starter keeps back a card that would finish them if it came back."""
AIMS = 0.4
"""How often a starter hands the card to whoever shows the most of that creature."""
PASSES = 0.3
"""How often a holder who may still pass does so."""
TRUTHFUL = 0.5
