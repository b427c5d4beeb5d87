# Recorded from Paddle 3.3 by scripts/record.
70f1084d: no kernel
24b993aa: no kernel
6918d630: no kernel
d784bf92: no kernel
5735c62b: no kernel
2a64a004: no kernel
00016d2c: [f32 - any Fl/xPg==, i32 - any crc=39ca1747, i32 - any crc=9f3bd8fd]
b138c2bc: [f32 - any WHzFPg==, i32 - any crc=a65c0f82, i32 - any crc=9f3bd8fd]
80b01495: [f32 - any O6gDPw==, i32 - any crc=0e14e775, i32 - any crc=9f3bd8fd]
fde172ba: [f32 - any LL7iPg==, i32 - any crc=293e98d5, i32 - any crc=9f3bd8fd]
52bf7aea: [f32 - any AAAAPw==, i32 - any crc=93c3dfcc, i32 - any crc=9f3bd8fd]
35665636: [f32 - any btu2Pg==, i32 - any crc=0c55c709, i32 - any crc=9f3bd8fd]
78668ffd: [f32 - any Qh3UPg==, i32 - any crc=8337505e, i32 - any crc=9f3bd8fd]
7c8a0c65: raises
3ca390c5: raises
f74a6acf: raises
