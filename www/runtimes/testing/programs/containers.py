from array import array
from heapq import heappush as push


def lists(n):
    grid = [["."] * n] * 2
    grid[0][1] = "Q"
    row = grid[1]
    row[-1], row[0] = row[0], "x"
    row[1:3] = [1]
    del row[0], row[::2]
    row += [True, 1, 1.0]
    row *= 2
    add = row.append
    add(row[:2])
    list(map(row.append, range(2)))
    list.insert(row, 1, None)
    row.remove(True)
    row.pop(-2)
    row.reverse()
    grid[0] += "ab"
    row.append(row)
    heap = [5]
    push(heap, 1)
    heapq.heappush(heap, 3)
    heappop(heap)
    bisect.insort(heap, 4)
    random.shuffle(heap)
    heap.sort(key=lambda item: -item)
    reduce(iadd, [[1], [2]], heap)
    queue = deque([1, 2], maxlen=3)
    queue.appendleft(0)
    queue.append(3)
    queue.rotate(1)
    queue.extend([7, 8])
    queue.popleft()
    packed, raw = array("d", [0]), bytearray(2)
    packed[0] += 1
    raw[1] = True
    return heap


def tables(n):
    seen = {(0, 0), 1}
    seen.add((0, 0))
    seen.add((1, n))
    seen.discard(1.0)
    seen.discard("absent")
    seen ^= {3, (0, 0)}
    seen.pop()
    seen.update(range(3))
    memo = {1: "a"}
    memo[1.0] = [2]
    memo[1] += [3]
    memo.setdefault("list", []).append(n)
    memo |= {frozenset([1]): 2**70}
    memo.pop("absent", None)
    memo.popitem()
    del memo[True]
    nested = defaultdict(lambda: defaultdict(float))
    nested[0][1] += 0.5
    if nested[2][3]:
        pass
    counts = Counter("aab")
    counts["z"] += counts["y"]
    counts.subtract("a")
    counts += Counter("q")
    [seen.add(item) for item in "xy"]
    return sorted(counts)


def f(n):
    return [lists(n), tables(n)]
