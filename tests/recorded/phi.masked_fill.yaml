# Recorded from Paddle 3.3 by scripts/record.
cae077e7: [bool 2x3 any crc=28203056]
772b26e5: [u8 2x3 any crc=8a7a8b7c]
defe23b1: [i8 2x3 any crc=af5f374d]
e0ca5cb8: [i16 2x3 any crc=80d23dce]
632adf94: [i32 2x3 any crc=14e69415]
0f7e458a: [i64 2x3 any crc=70f66b22]
1ca30f5f: [f16 2x3 any sT4vwbE+sT6xPpW9]
d61d6c19: [bf16 2x3 any UcB0wCdAF0BbwCJA]
9f438c73: [f32 2x3 any txAJP+SHa0Dkh2tA5IdrQIBLKEDkh2tA]
f317166d: [f64 2x3 any QH/0zWLC7L9Af/TNYsLsv5Cr7LikzALAQH/0zWLC7L9Af/TNYsLsv0B/9M1iwuy/]
568dc87a: [f32 2x3 any lFGpvpRRqb6UUam+rn05QHyelD92X5+/]
9b473f0d: [f16 2x3 any AAAAAABAAAAAAAB8]
56cd444f: [f32 2x3 any AAAAAAAAAIAAAABAAACAvwAAAAAAAIB/]
7ad4597e: [i32 5x64 any crc=1d266ac0]
47f21e8c: [f16 5x64 any ziDOIM4gDEPxPYMv+T7OIM4gziCaM84g]
f4d6f562: [f32 5x64 any BZZIQKAcMEDwWgs/kMwcwGSV276gHDBAoBwwQKAcMECgHDBAoBwwQFiLhD4QvF6/]
ded97182: [i32 2x3 any crc=55cfd4f4]
60a22f0a: [f16 2x3 any oTAQtMK2oTAQtMK2]
6554dd67: [f32 2x3 any ne0QQGhiX0CgmzxALsqzPu6O579nvcm7]
119d06e8: raises
afe65860: raises
aa10aa0d: raises
f56efbe7: raises
d10206e2: raises
cd5a9a37: raises
57022b79: raises
83ba1159: raises
0c0450c2: raises
