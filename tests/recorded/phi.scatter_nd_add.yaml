# Recorded from Paddle 3.3 by scripts/record.
28d1ef1c: no kernel
366d6082: [u8 4x5x8 any crc=96d39600]
1fd7b51c: no kernel
07c3467c: no kernel
53fee5ed: [i32 4x5x8 any crc=ef1ea4fc]
43894409: [i64 4x5x8 any crc=f496f2af]
6a6e459b: [f16 4x5x8 any Oj90PQiweTl+OPdDJzoxPqK0Wj1GuclG]
6633a55c: [bf16 4x5x8 any 6j+lv/0/oz9UP8Y/Q8DjwJjABj+LwH6/]
3e53e60a: [f32 4x5x8 any QE8gwCLDwz9qQhPBORhmwERXj8DQCP28TLhaQBTR3MCA1MDAJGVKQEGjC0A+obVA]
2e2447ee: [f64 4x5x8 any LMitouhs8D/JhNlB/50owEQHrIWWjgxArAtotBB09D8A9Sxf6RKSv644BfOtOxXANKytpG+o87+wTpGCxnoFQALpBe5M1hLAcP1mKxovDkDd/CXWzp0ZwBRVvaAzNQ3A]
1ac8e757: no kernel
0abf46b3: no kernel
05311efa: no kernel
859f91b4: [f32 4x5x8 any fj9VQKW54L+uzKg/K0MYQERrzj41QyzAPleOP4/0UsA6u2W+iAx3PgLI07/7QQnA]
060613ae: [f16 4x5x8 any AAAA/AA8AMAAgAAAAPwAfAC8AEAAAP//]
74348ea1: [f32 4x5x8 any AAAAAAAAgP8AAAA/AAAAwAAAAIAAAAAAAACA/wAAgH8AAADAAADAQAAAAAD/////]
d8fb0f81: [f32 4x5x8 any QPnOP3vZIr/BUpS/tuoBQDwzokBEeiI/r6SewA6bNMBZWJHAhhdtwDKsocAhOJDA]
b8809d46: [i32 3x4x3 any crc=e88bd51a]
e031c47e: [f16 3x4x3 any ubWLx/o8BUBKPnTAr8KAMKTBXcEwvmFBUDdUQnI/SMG2wBa29kW5uafDJMHOQX9BDDZQRRY9+j9tSF5FGkHLxcFDAEKvwPBA]
202fd4ef: [f32 3x4x3 any 3luWPziirz6kDCvAE0hjwDdg3UAAVi29IVobP35kBcAAt7O9UZdtvpccvj/XmCy+rtqQQNYq2D0N30nAl46qQEo38MArb5M/0bvov4zCrkBGhznAskcUvw1ZJz+Wo8E/FrwKQYREfEB0RkZAOJFaQE14lT8sA1nAKnKrP9oifL+kRQ9A7sZav0O7bMA7aXRA]
22efccb8: [i32 3x2 any crc=8231ab9f]
02dd7d6e: [f16 3x2 any hrwZQn4+6ESpwu7B]
5bbfab25: [f32 3x2 any pe9lwNYHXkCBh1rAskguv2+ncsAhkSVA]
eb71e066: [i32 3x2 any crc=2ca1e734]
30041bda: [f16 3x2 any frJgRtk/nsN8QftC]
12f12835: [f32 3x2 any LHqaQDtC/T/yD5+/zgHXwPRtLr521uA/]
ade6dcf9: [i32 3x2 any crc=25f73afa]
90c09b0b: [f16 3x2 any 47W6wSc1rjoyw3Y/]
23e470e5: [f32 3x2 any +wD3vnCONcAtKx9ASyVjQGYGsj/s4lDA]
70ae05f1: raises
6113032a: raises
e17e75e1: raises
11cde7b4: raises
7e5da2e4: raises
9f0a582a: raises
