"""What a logged roll allows."""

from games.engines.qwixx.model import FACES, Cross, Mark, Misthrow, Roll, State, Throw


def is_white_sum(roll: Roll, cross: Cross) -> bool:
    return cross.number == sum(roll.white)


def is_coloured_sum(roll: Roll, cross: Cross) -> bool:
    """A die that was not logged, because its row seemed closed then, may have shown anything."""
    die = roll.die(cross.row)
    faces = (die,) if die else FACES
    return cross.seat == roll.roller and any(cross.number - white in faces for white in roll.white)


def throw_of(state: State, mark: Mark) -> int | None:
    """Which of the state's throws allows this mark, if any does."""
    for at, throw in enumerate(state.throws):
        if _allows(state, throw, mark):
            return at
        if throw.marks_of(mark.seat):  # so this seat has done with the roll before
            break
    return None


def owes_a_mark(state: State) -> int | None:
    """The roller, until they have crossed a number or taken a misthrow."""
    if not state.throws:
        return None
    roller = state.throws[0].roller
    return None if state.throws[0].marks_of(roller) else roller


def _allows(state: State, throw: Throw, mark: Mark) -> bool:
    roll, made = throw.roll, throw.marks_of(mark.seat)
    if isinstance(mark, Misthrow):
        return mark.seat == roll.roller and not made
    if mark.row in throw.closed:
        return False
    white = is_white_sum(roll, mark)
    # The white sum comes first, so what it has closed or ended is too late for a coloured die.
    coloured = is_coloured_sum(roll, mark) and mark.row not in state.closed and not state.ending
    match made:
        case []:
            return white or coloured
        case [Cross() as first]:
            return (coloured and is_white_sum(roll, first)) or (
                white and is_coloured_sum(roll, first)
            )
    return False
