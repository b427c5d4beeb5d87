# Recorded from Paddle 3.3 by scripts/record.
150d1364: [bool 2x3x2 any crc=206992c6]
955676a7: no kernel
f8f14703: no kernel
a6107c93: no kernel
fab78cc9: [i32 2x3x2 any crc=fc8e5229]
1c1f6542: [i64 2x3x2 any crc=cca7adad]
4e114e15: [f16 2x3x2 any d8IXNJjCJz8Cv+nCPUOfuSU7d0PoPEi+]
9a8abacc: [bf16 2x3x2 any VsAtwB2/IsBlQBbAO78kwHvA6D7bvky+]
12b6be4f: [f32 2x3x2 any S4ZdwJvON8C8dfc+Wxveu2kv1z6one+++UNIwJDqBL4y0FpAaj5kP2N5U8DpL74/]
f41e57c4: [f64 2x3x2 any yNSD6XcG/7/0bIUNc37zv2bnO4jsGwxAECwpgGiu8T9aFmUvuroPwADYSiz/X2u/qMHCou7e/L/wNB5FKDUNwOg8JUnDuOA/WIbvVyPR7r8wc2oJtbAOQJwpz8JfmvU/]
f42d8b8f: [f32 2x3x2 any 1cgrwMGgQkCXvzrA6kK7Pp/wrD/kB8g/1o4MQF6UVsDnM35AnypAQCGmc8DMHX3A]
0996c60a: [f32 - any 9oMIQA==]
87cc1d9d: [f32 0x3 any any]
a440056b: [i32 3x1367 any crc=b87f7515]
10e6c7b7: [f16 3x1367 any xEFsvLTD3DrBOLI57UFRwkTDK0P2uzG7]
c47d336e: [bf16 3x1367 any kz9XPR/AdMCNv1HAi7+PvlZA6L+EPlPA]
4c4137ed: [f32 3x1367 any 8G0/QKDNC0CKfWDAiszhvSTORUCAXdO/K0P4vx2tkr/rFku/Y8CBPwkRe8BMcmQ/]
d7c0b67f: [f32 2x8x3x3 any LnyLvnFIYECJkYo/WO4YQAaatL9txm5A8JRvQG0aKkC0lAFAPochwIdyX8CDo7K+]
ceb16f37: [f32 2x8x3x3 any 1vAmQL1a3j+pAzxA0DcxP3VLyj/YxGu/N1JwQGuwrL6MUiPAel26vYhZekD2RyFA]
a5eedd5b: [f32 5 any hvo0OIteADooDym6lOVnuloMDbo=]
1926c606: raises
445b17f3: raises
afae6ba5: no kernel
64012b50: no kernel
7d7a988c: no kernel
67485dc2: raises
6b953712: raises
42a68ae5: raises
7b754c87: raises
39e48c7f: raises
c3632b99: raises
8462c00d: raises
49f88dfa: raises
bedddb4c: raises
68b954d2: raises
5c44e383: raises
fa2c39da: raises
949f8d4a: [f32 3 any AMBXwACAHsAAoGk/]
4ee41b34: [f64 3 any AAAAQG4N+j/A3sGjFOb8v9RtYKHunAnA]
f5bdb6ba: raises
563d6e07: [f32 3 any AAAKPwAA1L8AAEzA]
67210fce: raises
93277b36: raises
0321c738: raises
be85d8a0: raises
75c24601: raises
b8dfb8ba: raises
862320ca: raises
15dae9fc: raises
5730960d: raises
6a15eac1: raises
7a7a1757: no kernel
41c08fa5: no kernel
26927b28: no kernel
1c68e7f7: no kernel
1f622594: no kernel
c4bd4148: no kernel
