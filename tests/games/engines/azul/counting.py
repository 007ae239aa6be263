"""A count of a wall that shares nothing with the engine. Rows and columns go from 0."""

PRINTED = ["BYRKW", "WBYRK", "KWBYR", "RKWBY", "YRKWB"]
FLOOR_TOTALS = [0, 1, 2, 4, 6, 8, 11, 14]


def by_brute_force(rounds):
    """Tries every stretch of every line. Returns each tile's points, and the final score."""
    grid, points, score = [[False] * 5 for _ in range(5)], {}, 0

    def longest(line, place):
        stretches = (line[a : b + 1] for a in range(place + 1) for b in range(place, 5))
        return max(len(stretch) for stretch in stretches if all(stretch))

    for spaces, count in rounds:
        for row, column in sorted(spaces):
            grid[row][column] = True
            across, down = longest(grid[row], column), longest([r[column] for r in grid], row)
            points[row, column] = across + down if min(across, down) > 1 else max(across, down)
            score += points[row, column]
        score = max(0, score - FLOOR_TOTALS[count])
    letters = [PRINTED[row][column] for row, column in points]
    score += 2 * sum(map(all, grid)) + 7 * sum(map(all, zip(*grid, strict=True)))
    return points, score + 10 * sum(letters.count(letter) == 5 for letter in "BYRKW")
