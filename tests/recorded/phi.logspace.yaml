# Recorded from Paddle 3.3 by scripts/record.
127b4290: no kernel
6f72ac98: no kernel
c06eabb0: no kernel
4df53bd3: no kernel
56c5f76c: [i32 4 any crc=04bfbbc2]
47636a65: [i64 4 any crc=bd0b2155]
2308c282: [f16 4 any ADxZQgpJAFA=]
052b3b0a: [bf16 4 any gD9LQCFBAEI=]
38380e3d: [f32 4 any AACAP/UvS0AYRSFBAAAAQg==]
299e9334: [f64 4 any AAAAAAAA8D89bj2l/mUJQIpyjfmiKCRAAAAAAAAAQEA=]
b01b0260: [f32 4 any AACAP/UvS0AYRSFBAAAAQg==]
26556dec: [f32 4 any AACAP/UvS0AYRSFBAAAAQg==]
d7da4a30: [f32 4 any AACAP/UvS0AYRSFBAAAAQg==]
240f5310: [f64 4 any AAAAAAAA8D89bj2l/mUJQIpyjfmiKCRAAAAAAAAAQEA=]
b2413c9c: [f64 4 any AAAAAAAA8D89bj2l/mUJQIpyjfmiKCRAAAAAAAAAQEA=]
43ce1b40: [f64 4 any AAAAAAAA8D89bj2l/mUJQIpyjfmiKCRAAAAAAAAAQEA=]
2f53142d: [i64 4 any crc=bd0b2155]
b91d7ba1: [i64 4 any crc=bd0b2155]
48925c7d: [i64 4 any crc=bd0b2155]
3ed5db3e: no kernel
da4d5a5a: no kernel
55d94b82: no kernel
452d9158: [i32 5 any crc=691f89d0]
cdaa5faf: [i32 5 any crc=691f89d0]
97fa3f3d: [f32 1025 any AADIQsZKLUKXJpZBhRkCQdRzYUB8WMM/YEIpPw6okj7hJP49rTRcPbLMvjwK1yM8]
7362be59: [f32 1025 any AADIQsZKLUKXJpZBhRkCQdRzYUB8WMM/YEIpPw6okj7hJP49rTRcPbLMvjwK1yM8]
fcf6af81: [f32 1025 any AADIQsZKLUKXJpZBhRkCQdRzYUB8WMM/YEIpPw6okj7hJP49rTRcPbLMvjwK1yM8]
f6dc31cb: [i32 1 any crc=4ef93f78]
769d971a: [f16 1 any AEk=]
51e3201e: [f32 1 any AAAgQQ==]
9fa53aae: raises
1fe49c7f: raises
389a2b7b: raises
