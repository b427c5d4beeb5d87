# Recorded from Paddle 3.3 by scripts/record.
31d55df6: no kernel
222eba3f: no kernel
8053b1e7: no kernel
c81d0e94: no kernel
1f81b420: [i32 5 any any, i32 8 any any]
c0b56669: [i64 5 any any, i64 8 any any]
7dd70657: no kernel
1715e4f0: no kernel
aa4bbce3: no kernel
757f6eaa: no kernel
269281b7: [i32 5 any any, i32 8 any any]
81e5d077: [i64 5 any any, i64 8 any any]
b6cc420d: [i32 5 any any, i32 4 any any]
cb08e93d: [i64 5 any any, i64 4 any any]
4e0c529c: raises
46156c6d: raises
d5cfcf72: raises
19090a3c: raises
