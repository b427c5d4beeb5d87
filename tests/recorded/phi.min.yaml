# Recorded from Paddle 3.3 by scripts/record.
cccc716e: no kernel
6280bc19: no kernel
db99123a: no kernel
ac3ecbb4: no kernel
83916f75: [i32 2x3 any crc=06c2e679]
df13d0c4: [i64 2x3 any crc=958b979c]
f3b6170b: [f16 2x3 any yr8VvVzDcsMrwObC]
f4a78575: [bf16 2x3 any zL9xwArAHMDIvxLA]
dc19b3ca: [f32 2x3 any BPJ2wGT5375/t1XAUWtJwBopcsAauQbA]
809b0c7b: [f64 2x3 any wtdyQ4TICsACsrYg8JgPwODDYdPoXMc/aNU8Mp1T77+ggPJhPIP9vzB5fsAEQQPA]
b857a2b3: [f32 2x3 any 0B4uwOLyf8BhZgXASp6Sv4HvfMAj6XDA]
f4644ba1: [i32 2x1x3 any crc=2f96cfbc]
2c3ae852: [f16 2x1x3 any e8Nxwl/CXcMMw8nB]
18c75f03: [f32 2x1x3 any hHAWwOgdT8Avn3bAjhY3wLWUXsBh93TA]
6e4ca0ef: [f16 2x3 any wMMPw///Qbvaw4++]
4d1434c6: [f32 2x3 any vJwjvx4wxz//////DqYQwA37IL96+LC/]
c6fa6e23: [f32 - any 1ux/wA==]
3757bcbc: [f32 2x8x3 any RTQGP4GRe8BCUkrAyoprwNmPTMAZ4WLAfWI2v02WKMB38HXAHhdkwAP3rL+kkTe/eyJ0wMuF6j+YpMI/g/NhwPvOwr9i6zDAsPQDwMdUkb+zuHY//6ILwDPvRsBZiH3AHCRkwEtmK8DFa0fAOawEv/mEcT9VsEw/pY9pwOjDF8BT3DnAvoJUwFHXxr+zxK69Z7JzwCcUhj5N9o6/bk3ZvDW2RMAwJGXA1dVZwBfL67/oaWbASy2Yv23WZMD293LA]
7d40bd4b: [f16 3 any /MPxw//D]
52ef198a: [f32 3 any G/B8wOnUf8ASyn7A]
0e6da63b: [f64 3 any +iD8+sWlD8CS4uqek8APwMRIAtGk4g/A]
9749fc82: [f16 3 any 4cP2w/rD]
5791babe: [f32 3 any COB9wAhPf8CeW3/A]
66440f05: [f64 3 any TryahyzuD8CuKfdRM/UPwLZdQOEm+g/A]
86223a77: [f16 72 any xcPRw/zDtsPyw9LD38Piw/zD9MPsw9rD]
a98d9eb6: [f32 72 any +3d+wGGUf8A0e3bAXhh9wLp4f8D0dn7A+dx8wF/SesDwTX7AbRN+wCjqf8Apbn/A]
f50f2107: [f64 72 any dMnQWfqcD8Dsda3wcfAOwPJYngwRww/A1GsKtwDxD8Ba8Vc9cM4PwIxeCeHu9A/ANhoBqtXhD8A6OM78AHUOwHqiXtz3bg/AFizUNKGgD8DKZINCdOIPwC6U6O23rg/A]
7101add3: [f16 2x40 any WMPgw4PDjMN9w6vD4sPGw6nDrcNQw0jD]
93c0dd3b: [f32 2x40 any YSV8wH3HecDVjH3Adlp3wAE6dcA6cHvA4gF/wEkQe8AopnrAji12wFibfcADH3TA]
b4a36b67: [f64 2x40 any UgTuJzMAD8AACAc+H/MPwLqllQk/DA/AFNm7tz7dDsDmT5K/1X0PwGSvoavisg7ACqJT6y2WD8AGiiUlQEYPwDD9vkpxWA7Aeh87SVMYD8AS9ExjrrkOwDhKzHaiiA/A]
be28789a: [f16 4 any SMPmw57DzsM=]
a2474356: [f32 4 any R3UkwKR1b8DE1GnANDJOwA==]
06308756: [f64 4 any 7idt9rG3DcCYYDm7RYwFwL6vk5yUug/AUHpLcBH+DsA=]
96080266: [f32 - any qaSVPg==]
ca8b9f4b: [f32 2 any n0Djvw8w3z8=]
318f9c72: [f32 - any B65EQA==]
346c3e22: raises
2d770f63: [f32 0 any any]
81fa79c3: raises
6b769c0d: raises
