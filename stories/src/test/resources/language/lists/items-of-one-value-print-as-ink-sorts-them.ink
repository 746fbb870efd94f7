LIST coins = crown = 5, dollar = 5, penny = 1, token = 5
{(crown, dollar, penny)}  // expect: penny, dollar, crown
{LIST_ALL(coins)}  // expect: penny, crown, dollar, token
LIST cards = a = 3, b = 1, c = 2, d = 3, e = 1, f = 2, g = 3, h = 1, i = 2, j = 3,
  k = 1, l = 2, m = 3, n = 1, o = 2, p = 3, q = 1, r = 2, s = 3, t = 1
{LIST_ALL(cards)}  // expect: t, b, e, q, h, k, n, c, r, f, i, l, o, p, j, s, g, d, m, a
