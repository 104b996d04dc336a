from contextlib import suppress


def placements(n, placed=()):
    if len(placed) == n:
        yield placed
        return
    for col in range(n):
        if all(col != other and abs(col - other) != len(placed) - row for row, other in enumerate(placed)):
            yield from placements(n, placed + (col,))


def running_total():
    total = 0
    while (step := (yield total)) is not None:
        total += step


def fails(depth, marks):
    marks.append(depth)
    try:
        return fails(depth - 1, marks) if depth else 1 // depth
    finally:
        marks.pop()


def returns_late(marks):
    try:
        return marks
    finally:
        marks.append("late")
        marks.append("later")


def f(n):
    count, found = 0, []

    def outer():
        def inner():
            nonlocal count
            count += 1
            return count

        return inner() + inner()

    square = lambda value: value * outer()
    found.extend(placements(n))
    first = next(placements(n))
    totals = running_total()
    next(totals)
    for step, *rest in [(1, 2), (1, 3), (square(2),)]:
        if not rest:
            continue
        elif totals.send(step) > 5:
            break
    else:
        del rest
    marks = []
    try:
        fails(2, marks)
    except ZeroDivisionError as error:
        marks = returns_late(marks)
    with suppress(ArithmeticError):
        fails(1, marks)
    match first:
        case (0, *_):
            count = -1
        case (left, right, *others) if left > right:
            count = -2
        case _:
            count += any((last := item) > 1 for item in first)
    return [count, last, found, marks]
