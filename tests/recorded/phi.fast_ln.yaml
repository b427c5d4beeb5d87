# Recorded from a stand-in by scripts/record.
b3f02f50: raises
88672854: raises
06189355: raises
c56e2966: raises
9555a4c2: raises
e156788f: raises
c92bd338: [f16 3x2x768 any d8XMuOU1nb/NQbbEITiIxJy/9bZQQLTD, f32 3x2 any duc0voB3bzy6gog9C0zaveynxzxFriS9, f32 3x2 any nLDePkOz3j7tRug+o47bPlT12z7dhNw+]
a16f930b: [bf16 3x2x768 any 1z88QCA/0z8uQF1AmL9MPj5AocBgwDLA, f32 3x2 any NT24vKs5sz1VSxo6gC+IvXEEgb01wAs9, f32 3x2 any U+bZPiaP4z7jRtk+PsDePl1J4D7Iwts+]
99105e9c: [f32 3x2x768 any TYsIwUivQ755MS1AHsUdPw37RkD2XT8/vhbPv2rV6j/orlZAbo1HQPsVpz9OsqDA, f32 3x2 any FCWhOyb1tLrk9ic9hMP0PDKfgD2oTIQ7, f32 3x2 any DDriPoq62z6wXtk+dqDaPqRZ4D4aHN0+]
ed1382d1: [f64 3x2x768 any BFoztM6uAsCRQ92AHVsUQP6z2+EDrBDAhLjmqSmw9D/mbGVEPbseQIJXhqpJDgZAzEuGJ0TVBsC5liDyKMsfQKWVsypc7P8/QgrXkVhMD0BSvUtG1eL6P8K5FMQLMhRA, f64 3x2 any hyKRsM43tz9D4uGqWCWzPzFfdHKI08E/dPwLIRR0ub+rM85P4UW+v0GYbPlHH8W/, f64 3x2 any oMD5+rEP3D/Ig7QrYaHbPzdjZuIho9s/+Kx1/kH22z+GiLtTrFfbP9Dl6BZXrts/]
e23a5793: [f32 3x2x768 any cwlbQH/+q78CRBNAJb5nQP/4nUBISQhA0IzgP92zmsApMOBAY+gMwMQOgsBEhwpA, f32 3x2 any 49GhPXHjbz2J3Yy9U4MEvsxICT3rxJe9, f32 3x2 any 1NjYPrqs5D6vntw+ZXPePso+4D68Mto+]
e4767ea1: [f16 3x2x768 any zDVCRINFIDoDPZhFgcDIQNq/CUHfwCjB, f32 3x2 any e33kvH4J6r1g8BQ92+Xdu/CO/73LJOA9, f32 3x2 any KGfWPsRL0z7aQdQ+XszRPsr60z534tI+]
7699d546: [f32 3x2x768 any hpkhvosQ/b5mRyC/prr1wAq3e78sKJfA8bPuPsVoTb+z6lxA+0PKwEpcuD5yVUu/, f32 3x2 any R0+tPUYEEz638kK+Pm2bOy0dgL23DHO9, f32 3x2 any gn/YPsG41z6+CdM+QOPWPrqd0z7/utI+]
0fe795cb: [f16 3x2x768 any ////////////////////////////////, f32 3x2 any ////////////////////////////////, f32 3x2 any ////////////////////////////////]
1bc93027: [f32 3x2x768 any ////////////////////////////////////////////////////////////////, f32 3x2 any ////////////////////////////////, f32 3x2 any ////////////////////////////////]
de034b71: [f32 3x40 any tO5NQMNygEBVcAZAitV1wOMdn8A/fJ5AXL4XQCPKsMAPiuzAk8mUP3TdH0ASdBbA, f32 3 any AGkyv+bIWD7N/Ik9, f32 3 any XyH2Pkrd2z6wauM+]
a23ef33c: [f32 3x40 any hPmmvFdznMAZjQHBZ5ZwwDUgfUC6bKNAWRhvQIWhD8Agwr69lwPyv5gg3D40vzJA, f32 3 any s1LjvtwXPj+Ce5u+, f32 3 any gDLnPrdM9D7fjtQ+]
dc64beb9: raises
fe918d56: raises
