# Recorded from PyTorch 2.13 by scripts/record.
f2f2cfd4: raises
1a1c4c93: raises
5609b3d2: raises
1950d91a: raises
25f91421: raises
984de627: raises
6f500292: [f16 2x3x2 c 50IbrUI+20CNPbWxGkDFs0NB9azTroCt]
bf002436: [bf16 2x3x2 c d0CkP7A/Qb7+vRM/KUALQOg/jr6KvlO+]
53f9cfa9: [f32 2x3x2 c Exx7vkH3rT+lhRo/LmAUvvNqQT1lM42+2DWOvlbGIT48wrQ9l5s/QGMv+b3+LAy+]
ee4d3daf: [f64 2x3x2 c P6/u6XXzx7+Rw3QjMFzzP0FRVOsnz+c/+3teBAO8tr8CaD75917Rvzz5P+pKtsu/jFPjCTtz0L+0jDyEovi1v4tEConue9C/EbQe4IdNxL+X+3EQea/QvzUHnO0+0tG/]
57743375: [f32 2x3x2 1x2x6 i1LaPqgokj5XpxFAw6u1P0I4J74IsRY+B63UP2kyLz9lX2u+7aypPvrGE0DrL2C8]
0f6a1a61: [f32 - c BdwXvg==]
ee785a83: [f32 0x3 c any]
b49c3d22: [f16 3x1367 c jTYhs8JCWLQMtKIxQSlstGuxzjkNsvA7]
64cc1b86: [bf16 3x1367 c ez8uvYu+Gb6VP9e9ML4kQH6+7z+eP/w/]
8835f019: [f32 3x1367 c AP32vTc2WT+cYRdAbwpQvrc/qz6fwUBAtB2evQPpKL6z1i5AqPJ5P/4iKbwLLm6+]
c846ca8a: [f32 2x8x3x3 72x1x24x8 Q7lpvlvJWL5wbV1AieBHQPXT4T3p5E5AWw3XP3Honb1GMQi+nOVXQCCKMb63+6A+]
2dad6334: [f32 5 c QoUque8BVzmz3NU549uAuP3b2zk=]
f3809a98: [f16 17 c AAAAgAw/TrT7NAB8/////wqy2Tm3QY6wAE0BgEBWAIBTew==]
8647a58f: [bf16 17 c AAAAgOE/ir6fPoB//////0G+Oz83QBK+oEExs8hCAIBqRw==]
cf36e92c: [f32 17 c AAAAAAAAAIDre+E/sbKJvn9Znz4AAIB///////////8DTUG+qCY7P+zkNkA5sRG+AACgQT8NMbMAAMhCXwoAgABgakc=]
f19b0f3c: [f64 17 c AAAAAAAAAAAAAAAAAAAAgMl5ilp9L/w/hrpUFFY20b+RQ9PUL+vTPwAAAAAAAPB//////////////////////954WVagKci/vaLV9dRk5z8NPCmNndwGQDQ/bC0nNsK/wPJO////M0BKY6zqpyFmvgAAAAAAAFlAABlRSHi9VLcAAAAAAEztQA==]
