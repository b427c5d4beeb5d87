# Recorded from a stand-in by scripts/record.
aa6bb2f6: raises
d3b0b8a2: [u8 2x3x5x5 any crc=54a4e88a]
166c2591: [i8 2x3x5x5 any crc=621d5c3a]
89f91590: [i16 2x3x5x5 any crc=896269c4]
efcfb950: [i32 2x3x5x5 any crc=acee0372]
6d3ceb33: [i64 2x3x5x5 any crc=f853a19c]
8dd0a805: [f16 2x3x5x5 any Q8h0vurGVc1QSUbHZ0whRu7N68CuSWZB]
e23d842a: [bf16 2x3x5x5 any f8EXQhhAQcFmQEjBTcCJQY9AfMFXQTFB]
ebe604c5: [f32 2x3x5x5 any 4v0aQX/z10FLap1BigIqwWxxMz8ND1ZAyN4GwTxlVMATPWvBg3AsQf8hjUCyInlA]
691556a6: [f64 2x3x5x5 any gDjSaT+K3j+pchdr64BIQCyLo0yugilA9NO/f0lTKMDIDpc7dVb4PxJrRwyDjjHAPAe1OPwlOUAmpZ74pBgNQNpE5x3ny0hAA43p+h9+NkCQ9q/nEa0XwMDou3HjryRA]
feaa5821: [f32 2x3x5x5 any pPfrwT+uQcGs8l3BS/etQLp9IcEkqZlBHFwgwnEUI8Er2pBBesCMwHz1BEIfbWzA]
662168d2: [f16 2x3x5x5 any APz/////APz///////////////8A/P//]
a9c7b935: [f32 2x3x5x5 any AACA////////////AACA/////////////////////////////////wAAgP//////]
cae21e97: [i32 2x7x9x4 any crc=2c879899]
3aa7c1e4: [f16 2x7x9x4 any YUhNxHHH1EYGSlFIF8tXQkpD2MEXws5D]
2d86512e: [f32 2x7x9x4 any 7UWxQIvqHj7P3NtAv/bWv5AHS8FfG/vASmGHwF6zacBzVTnBNV8JQAsMO8Bl/mFA]
b9686ff0: [i32 1x3x7x6 any crc=328e3981]
607d46cd: [f16 1x3x7x6 any e8M7x5VFrMPXLZG8gUoAAB7CCsH2RAAA]
c4017ab2: [f32 1x3x7x6 any QYUIwZdAEMEN9YjBRrBawWgJxL/oaR5Au+gDQAAAAADTNkPBGANJweQiU0EAAAAA]
a08e2f97: raises
c2913ec2: raises
a4a79202: raises
