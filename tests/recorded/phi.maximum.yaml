# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: no kernel
31d43d55: no kernel
10890abc: no kernel
6983f675: [i32 2x3x2 any crc=6857c445]
08740004: [i64 2x3x2 any crc=aaf5f0ad]
f81dce1d: [f16 2x3x2 any sDiVQmI+REDWQwo6yDxbtOOrOjwoQCdD]
8f19f0a3: [bf16 2x3x2 any LD8IwCpAdT9uQKw/DMD2P2tAPL9KQK++]
811732d4: [f32 2x3x2 any G0Y5v++PU7/98SFAWmEsQNuUpL9sriJApetNPqmTD0AZ1SLAZgf4P3y6tj8lTglA]
e0e0c4a5: [f64 2x3x2 any quk3a4FFBkDeNnBhNRgJwHJ5Irw1MgVAPiGUybSbDEDiNT+n50kPQDZkPXc8pgFAXKJkkk6tCEAYvritZODrv7BedNOsr9M/9vFveTfBBECw7yxuJYbnvwDdiRhy9pg/]
a39116bc: [f32 2x3x2 any OpqrPV9bCT75boM/HY8bQDr67r6syT4+Dk15v3oLSkDiDP4/OJV7QAgfpz2T7G2/]
10ccf9c1: [f32 - any WYaCPw==]
b46c78f9: [f32 0x3 any any]
640ab6c3: [i32 3x1367 any crc=14f4b761]
f5948eab: [f16 3x1367 any m0KHt164o0HpQlbBi0ACQhVCGjnlQ6fA]
8290b015: [bf16 3x1367 any h78RQHNAY7/rP39AZEA+QDxAUkCIvkc/]
8c9e7262: [f32 3x1367 any Fg6Av/1mxr8Stw1AYQcwwLb7Kb/Ra4K/zYYlQEw3c0DbNfo/N/gDwA26Yz4pz+i/]
aa729b82: [f32 2x8x3x3 any vqjwPuFwNcAlQtY/WvvpP9K1cUAJMPo/E9RIP4s8qjxeuEpAKKxtQGAVP0AaozJA]
03a3dab0: [f32 2x8x3x3 any u8kIQCytHEBkKSXAbO0UQB2Su7+PJK6/ih6jv3YvoT4Bctk/N+gRv/XBMED8vXxA]
a7be4246: [f32 5 any EbxMOooAUToFRIE5lL+HOXzcrTk=]
2a6980ab: [f16 7x7 any AAAAQAAAADgAfAAA//8AQABAAEAAQAB8AED//wAAAEAAvAA4AHwAvP//ADgAQAA4ADgAfAA4//8AfAB8AHwAfAB8AHz//wAAAEAAvAA4AHwA/P////////////////////8=]
63ccf727: [f32 7x7 any AAAAAAAAAEAAAAAAAAAAPwAAgH8AAAAA/////wAAAEAAAABAAAAAQAAAAEAAAIB/AAAAQP////8AAAAAAAAAQAAAgL8AAAA/AACAfwAAgL//////AAAAPwAAAEAAAAA/AAAAPwAAgH8AAAA//////wAAgH8AAIB/AACAfwAAgH8AAIB/AACAf/////8AAAAAAAAAQAAAgL8AAAA/AACAfwAAgP///////////////////////////////////////////w==]
8419fe48: no kernel
86252a2d: no kernel
d1fd6569: no kernel
eedd3f42: [i32 8x8 any crc=9c9a8fbb]
01e6744d: [i64 8x8 any crc=6b9442ad]
4c4f6946: [i32 2x2 any crc=071f31a8]
65038466: [f16 5x64 any iTmiOzxCbsDhPXIymL03vuNC8T/kOEBB]
a5dbc25a: [f32 5x64 any gTA+QCVBHj7fnjJAcheHP4R2dUC7s7Q/hEwrQNPly7/vIEI/GV23P0Y8dj8dUO4/]
c50828bc: [f16 5x64 any o7aNuNO/P0I/Qi4+Lj7SQ9JDI0EjQSNB]
2944753e: [f32 5x64 any rZy6P5jw7T+cJl5Apk1bQJbZBr75Neu/+TXrv43ZfkAybgU/C2U0Pu9pMEALZTQ+]
caced4b3: [f16 2x3x4 any 30C9Qg5CWDffQL1CDkJYN99AvUIOQlg3Z70xQD0/Z70auTFAPT8auVS6MUA9P1S6]
d6a1ef7f: [f32 2x3x4 any xEAWP8RAFj/iNHBAxEAWP4wMOz+MDDs/4jRwQIwMOz+Yq52/mKudv+I0cEDqiFK+xEAWPylPGD/EQBY/OJIQQIwMOz+MDDs/jAw7PziSEED5TaY+KU8YP5irnb84khBA]
d4ef341c: [f16 3 any RD1EPUQ9]
65d874f5: [f32 3 any QexmQNUxSkAjjTVA]
1dd7abc6: raises
5773afd7: [f32 3 any AGBRQACA1j4AwLq/]
6609ca50: [f64 3 any EFRz08bf578kW4zTXI33PwAAAKAAvvY/]
b7c9656b: raises
2d9a939c: [f32 3 any AAB7QAAAcEAAQOk/]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: raises
565f86a9: [f64 3 any AAAAAAAA+D8AAAAAAMz4PwAAAAAAAPg/]
a0faf86e: [f64 3 any AAAAgFOl/z8AAAAAAAD4PwAAAAAAAPg/]
6ebece63: raises
b6e06d90: raises
821ddac1: raises
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
