let calls = 0
const log = []

var f = function (n, { start = 1, ...rest } = {}) {
  let i = "outer", total = start + n
  const bump = () => total++
  const rename = () => i += "!"
  rows: for (let i = 0, stop = n; i < stop; i++) {
    const row = [i]
    rename()
    for (const [place, i] of row.concat(5, 6).entries()) {
      if (i === 5) continue
      if (i === 6) continue rows
      if (i === 2) break rows
      var last = place + bump()
      log.push(last)
    }
  }
  for (undeclared = 0; ; ) {
    if (++undeclared > 1) break
    else calls += 1
  }
  switch (n) {
    case 4:
      let inner = total
      inner--
    default: {
      let total = 0
      ;[total, i] = [i, total]
      log.push(total)
    }
  }
  do total -= 2
  while (total > 0)
  if(n)return[total]=[total+1],log
}
