# Recorded from Paddle 3.3 by scripts/record.
0423a169: no kernel
51e58e41: no kernel
72cfdaca: no kernel
b8e1cd1d: no kernel
30a84bad: no kernel
1af49f4a: no kernel
0b0e055c: [i64 2x3x5 any any]
1f4ac294: [i64 2x3x5 any any]
834783ec: [i64 2x3x5 any any]
a91b570b: [i64 2x3x5 any any]
e442ced6: [i64 2x3x5 any any]
7a4fdad2: [i64 4101 any any]
fff2a4de: [i64 - any any]
6602ddbb: raises
