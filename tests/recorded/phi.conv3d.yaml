# Recorded from Paddle 3.3 by scripts/record.
5e0609de: no kernel
7f968c28: no kernel
89b77699: no kernel
a20e1d8a: no kernel
e50ff61e: no kernel
d2700518: no kernel
b6814369: [f16 2x3x4x5x2 any BUCdR5PEW0HKUag9HUnMUAfIjVCGUG1M]
a93dc6c9: [bf16 2x3x4x5x2 any oMEtv1s/NcEHQnhBnEEYQUBB8kAvwUNA]
f180a8fd: [f32 2x3x4x5x2 any zvNBQXO37sHVJt7Ap3a9wOHlgEBa1NbAjdQuQK/ElUGqPgzB/qSLwbwNaUFg2OPB]
c6ff5bfb: [f64 2x3x4x5x2 any Z27kNpWZJkApqemZcasywGhdD2b2jRjARU4088ZvMEDyTr4sAYQwQF7q8VJFzSPA4AZc1zirJsDrQ+y9R3gTwKnT89ZBvTNAwRuyRYS0MUCXTwTOW0EVQAw5cd61FS7A]
7d53104e: [f32 2x3x4x5x2 any 1/pNQR6z0MH+e8q+k3sDwgRslsFjmy3B0jMsQZIcRsIHG4nC5bCJwV9yvcH/iGXC]
03a13f6c: [f16 2x3x4x5x2 any ////////////////////////////////]
cea138d6: [f32 2x3x4x5x2 any ////////////////////////////////////////////////////////////////]
9804d9a5: no kernel
57e8ed86: [f16 1x3x3x6x4 any +0fsw2nL1M5MvMXNf78KyS/A80tLRpJJ]
bc47cb30: [f32 1x3x3x6x4 any rLKHwRKieb6bO3jAB9sGwHoMSb8X+G7BOPrtQfEYjkB7vbzAwnxaQvXQrkARawBC]
973285cb: no kernel
9abaa688: [f16 1x2x2x4x4 any XbjNT47QvbiORhdQb9QdyAjHzEygTZnK7sccy/NI5MR1SW9PzE7OyEjGt0xKTQhJBMiR0CZQNMwqycRKec+Rw6dR5Mjj06JEhUPIUG5Hu02e0L27G1Miys1BM00PzBBKPE2QT4dKmUn5Sp/NH05nzSXGIMyh0DK7pUzYz6hPb0w=]
a0a8707e: [f32 1x2x2x4x4 any 9Z/Dwer7hMH9OpXAwK6PQEwFRUIh0PlAfbI5P7zeBMKu7HNC3Ggxv3OmVkGEKrxBRcSVQXrReUHTq9k+qKyBwIesn79Cs1tB08ptQbURAr/8P4nBre4aQgrLi8EIhfk/iYzRwf+VpMHaWY5AuFSqQOeqlUGCPcLBWDh4Qbfu1MCeQ9VB5hA6wl6BacEVJRfBnyiVwf+1JEB95+HAoxoWQe2Go0DXzGBBzEs9QejkL0KgKfZAzt/1QYTwi8ApEHDBYIG0v04qW0HW4HXBFDmOQOGnEEFFUL3BHhkJwqvI8b/fkZ4+CQpFQhdfMkKzI87Bd2QqwTOhm0HtA/5Ar4YPwQ==]
aa76d3e5: no kernel
ac48c07d: raises
8f105454: raises
