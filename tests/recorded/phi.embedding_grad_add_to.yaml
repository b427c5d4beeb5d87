# Recorded from a stand-in by scripts/record.
ffbcc3d6: [bool 9x24 any crc=18c40a83]
6f92e125: [u8 9x24 any crc=4e32d5df]
4b6a22b9: [i8 9x24 any crc=18cc8ac0]
5cdcb256: [i16 9x24 any crc=a930812a]
c94eaedf: [i32 9x24 any crc=dccfa32d]
b48a05ef: [i64 9x24 any crc=edc81416]
e658e138: [f16 9x24 any nMNyP5k9t8CBvQfBtMbMtyhCA0vGxN7E]
674f2099: [bf16 9x24 any dsAhQGo/vD89wJC/WECuwAhBpkBSv0c/]
73cafdb1: [f32 9x24 any yrqVv6bSAkBMhkxAI6dcwNu5kr+an9U/VOvhwJDafMConwfAF1AywC0CW8DA22RA]
0e0e5681: [f64 9x24 any ekb5vwWUAkDCdbEaGe0JQAyCWnm03Q1Axv68p6GhA0CWjRh5LscKQCAIfkJ5CN4/lHbkphZEIED5vR/Dd0ocQFq5YBTFAxPAcRGSuNDAEsDGSZJIC2YMQMyYE6yFIxjA]
678d985b: [c64 9x24 any X0D5P0SCtEBYRQpBwgQywIQnJ76E0LDA4WFmQEfkdj+YxJvAjBcGQPaxFsEQnPLAYNRDv0CH675PcSk/pvgov+QEr78Gu90/+s4EP3zBGEBN9wvBkIP3wEAKAT/FOJDA]
b37e6afe: [c128 9x24 any oS7fS7b7EcCs1ta4SMgWQKDr8V70+u8/SzGj1a/UH8DxYlfZaGYeQEBhF2FLseC/sEYWbINh1T/ih1irH44IQNjHNn+Ed/G//pDt7PvBA8B8ZwCJ5PgOwBJNIUVQTwlAsrcc9ggoAECclagAZNoSQKStAmvRLv6/PCFuR1Vw/z+yFka+ArELQMj7dlE6ZAJAYJsub0YCFUCOMWRnGnAEwFS6osklWAbAfjg+oaW7DcAAUgpCrkumPxPvNd2BYBjA]
d91fb8e4: [f32 9x24 any qnx7wEunmj9pNsU+kLyfQAoONT9e2f2/aUmNwMHeJMAs9No/IMmPwLmJa8CQpOvA]
6e5f0c95: [f16 9x24 any AAAAwv//AEkA/ACAAHwAAAA+//8AxP//]
39e5fd2a: [f32 9x24 any AAAAAAAAgL//////AAAAQQAAgP8AAACAAACAfwAAAAAAACBA/////wAAgL//////]
d739c7b6: [f32 9x24 any wAxGwOPgD0CTX0I7gFo6Pdnd08C1mNu/vOV2QOLjZUDIKj6+k4KZQPA0XEAItUxA]
3a1283ae: [f32 4x3 any NLlYQB5P6cBEmxfAqSqDP3smB0A/BRK/0k+lQFDjNUAQLUU/+OxNv1EAib/rrtG/]
960fff64: raises
07a50f70: raises
66980f7b: raises
2d1f10a1: raises
f40a399c: raises
507605e3: raises
