function lists(n) {
  const grid = Array(n).fill(Array(2).fill("."));
  grid[0][1] = "Q";
  const row = grid[1];
  [row[0], row[1]] = [row[1], row[0]];
  row[4] = 1.5;
  row[row.length] = 2n ** 40n;
  row.length--;
  delete row[0];
  row.push(3, [4]);
  row.unshift(null);
  row.shift();
  row.pop()[0]++;
  row.splice(1, 2, "a");
  Array.prototype.push.apply(row, [7, 5]);
  row.reverse().copyWithin(0, 1);
  row.push(row);
  const falling = Object.assign([], { [-1]: true });
  falling[1 - n] = falling[n] = true;
  falling[-1] &&= false;
  falling[[0, n]] = falling[0.5] = [];
  delete falling[1 - n];
  const order = [3, 1, 2];
  order.sort((one, other) => {
    return one - other;
  });
  order.forEach((item, place) => (order[place] *= item));
  const bytes = new Int8Array(4);
  const half = bytes.subarray(2);
  half[0] = 200;
  bytes.set([1, 2, 3]);
  bytes[9] = 1;
  half.fill(0.5);
  return order;
}

function tables(n) {
  const seen = new Set([1]);
  seen.add([0, n]).add([0, n]).add(1);
  seen.delete(1);
  const memo = new Map([["a", 1]]);
  memo.set(n, { list: [] }).get(n).list.push(NaN);
  memo.delete("a");
  const plain = { get size() { return 1; } };
  plain[[1, 2]] ??= 0;
  plain[3] = (plain[3] || 0) + 1;
  ({ first: plain.first, ...plain.rest } = { first: 1, second: 2 });
  for (plain.key in { a: 1, b: 2 }) seen.add(plain.key);
  Object.assign(plain, { more: memo });
  delete plain.first;
  const frozen = Object.freeze([1]);
  frozen[0] = 2;
  memo.clear();
  return [structuredClone(plain.rest), frozen];
}

var f = (n) => [lists(n), tables(n)];
