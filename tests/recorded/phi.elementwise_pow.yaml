# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: no kernel
31d43d55: no kernel
10890abc: no kernel
6983f675: [i32 2x3x2 any crc=56e2a603]
08740004: [i64 2x3x2 any crc=c52f896b]
f81dce1d: [f16 2x3x2 any cTprI3w0//9lQ///aTj/////VDtAMP//]
8f19f0a3: [bf16 2x3x2 any /////6c+//9NPaU+//8eP8A7//8kQP//]
811732d4: [f32 2x3x2 any //////////8EsPtAbrtZPf////9zUKs//////6CcrkD/////na4tPf//////////]
e0e0c4a5: [f64 2x3x2 any MkUmib0GmD///////////8zW47yOrfE/cl6IoHwa0z///////////xM7c80XZew/////////////////////////////////////////////////////////////////]
a39116bc: [f32 2x3x2 any //////RN2EL/////AAuHPv///////////////1ESfkCJEo0/KBcXQ///////////]
10ccf9c1: [f32 - any OaNyPw==]
b46c78f9: [f32 0x3 any any]
640ab6c3: [i32 3x1367 any crc=5995215f]
f5948eab: [f16 3x1367 any ////////5iytQf//CUX//1g1+EPMVf//]
8290b015: [bf16 3x1367 any //+zQEU+/////1JAij2PNxxAIz//////]
8c9e7262: [f32 3x1367 any //////////8RbNg/////////////////5ds3PVES4Dx8dM0///////yMF0P/////]
aa729b82: [f32 2x8x3x3 any //////////9bFwQ///////////8i6WY+BrDSPv////82rkc8aiEfQu3doD9bSbM8]
03a3dab0: [f32 2x8x3x3 any p9kbQOeK1z7/////PsEIPv////////////////////////////////////8cJytD]
a7be4246: [f32 5 any oNCAP//////IloA/QPCAP/////8=]
688ea65c: [f16 8x8 any ADwAPAA8ADwAPAA8ADwAPAA8ADwAPAA8ADwAPAA8ADwAAAAAAEQAPAA0AHwAfP//AHwA/AA4ALwAQAAAAID//wAAAACoPf//qDkAfAB8//8AAAAAAHwAPAAAAHwAfP//AHwAfAAAADwAfAAAAAD///////////////////////8=]
e71ab784: [f32 8x8 any AACAPwAAgD8AAIA/AACAPwAAgD8AAIA/AACAPwAAgD8AAIA/AACAPwAAgD8AAIA/AACAPwAAgD8AAIA/AACAPwAAAAAAAAAAAACAQAAAgD8AAIA+AACAfwAAgH//////AACAfwAAgP8AAAA/AACAvwAAAEAAAAAAAAAAgP////8AAAAAAAAAAPMEtT//////8wQ1PwAAgH8AAIB//////wAAAAAAAAAAAACAfwAAgD8AAAAAAACAfwAAgH//////AACAfwAAgH8AAAAAAACAPwAAgH8AAAAAAAAAAP///////////////////////////////////////////////w==]
8419fe48: no kernel
86252a2d: no kernel
d1fd6569: no kernel
eedd3f42: no kernel
01e6744d: no kernel
4c4f6946: [i32 2x2 any crc=5e6e4635]
65038466: [f16 5x64 any fDxBOIVH//////////////xSYiz//8Mq]
a5dbc25a: [f32 5x64 any //////////+CxxY//////4UPIkOlaWE/////////////////Iv0ZP/////+8EYE/]
c50828bc: [f16 5x64 any ////////////////QCeBTf//zD9HHv//]
2944753e: [f32 5x64 any BVKlPhuQHz5rPsQ8xuKWPP///////////////8+CA0D//////////3sImT//////]
caced4b3: [f16 2x3x4 any ////////////////////////////////////////////////////////////////]
d6a1ef7f: [f32 2x3x4 any G7HOQFODK0Cxlwo+89GOPxoAQEBXvOQ/0aydPtiHiD//////////////////////blBXP5NyOj+a+gpA+aSZPioxZz+jZlQ/NRbKP+sB/D7/////////////////////]
d4ef341c: [f16 3 any ////////]
65d874f5: [f32 3 any KmIYQmoS0UE9f2A/]
1dd7abc6: raises
5773afd7: [f32 3 any 6C2jPbeh70H/////]
6609ca50: [f64 3 any ///////////QggIhv473PyM1UJbxteA/]
b7c9656b: raises
2d9a939c: [f32 3 any navwO/1G2j7/////]
4fccdeaa: raises
273eb1ec: no kernel
80162ab5: raises
2cf4eb95: raises
26111edb: [f64 3 any ///////////NmZi0L4UyQM07f2aeoDZA]
565f86a9: no kernel
a0faf86e: [f32 3 any sQUyQBkuzD//////]
6ebece63: [i32 3 any crc=0e6a1b50]
b6e06d90: [f16 3 any GtIjm3rJ]
821ddac1: [f32 3 any YK2Sv3Adibq9kxBA]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
